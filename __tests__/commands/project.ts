import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Report } from '../../src/report/report.js'
import { commitAll, faultmarkIn, folderWith, run } from '../support/command-line.js'
import { actionsLog } from '../support/diagnose.js'

const NODE_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url))
const CHECKOUT = 'work/shop/shop'

/** Names that a shell or a filter would take for something else. The second would show if it were run. */
export const AWKWARD = [`it's "5" a.b (x|y) [z]+ ^$ \\d`, '$(echo expanded >> $RAN) `echo expanded >> $RAN`; -x']

/** A repository in which a step has failed. Each of its tests appends its name to the file `$RAN`. */
export class Project {
  private readonly home: string
  private readonly root: string

  constructor(files: Record<string, string>) {
    const inCheckout = Object.entries(files).map(([path, text]) => [join(CHECKOUT, path), text])
    this.home = folderWith(Object.fromEntries(inCheckout))
    this.root = join(this.home, CHECKOUT)
    commitAll(this.root)
    for (const path of Object.keys(files).filter((each) => each.endsWith('package.json')))
      symlinkSync(NODE_MODULES, join(this.root, dirname(path), 'node_modules'))
  }

  /** Runs a step, whose log does not show its directory, and gives the commands that the command line offers for it. */
  offeredFor(script: string, directory = '.'): { reproduce?: string; fix?: string } {
    // The offered command goes through npx. The step need not, and starting npm takes as long as most tools do.
    const { status, output } = this.run(script.replace(/^npx /, 'node_modules/.bin/'), directory)
    if (status === 0) throw new Error(`The step passed:\n${output}`)
    const log = join(folderWith({ 'job.log': actionsLog({ run: script, output, exitCode: 1 }) }), 'job.log')
    const report: Report = JSON.parse(faultmarkIn(this.root, log, '--format', 'json').stdout)
    return Object.fromEntries((report.findings[0]?.commands ?? []).map(({ purpose, command }) => [purpose, command]))
  }

  run(script: string | undefined, directory = '.'): { status: number | null; output: string; ran: string[] } {
    if (script === undefined) throw new Error('No command was offered')
    const RAN = join(this.home, 'ran')
    rmSync(RAN, { force: true })
    // Nothing may be fetched, and Jest's own variables would mislead the runners.
    const offline = { npm_config_offline: 'true', GOTOOLCHAIN: 'local', GOPROXY: 'off', CARGO_NET_OFFLINE: 'true' }
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, CI: 'true', CGO_ENABLED: '0', RAN, ...offline }
    const { status, stdout } = run('sh', ['-c', `exec 2>&1\n${script}`], { cwd: join(this.root, directory), env })
    const ran = existsSync(RAN) ? readFileSync(RAN, 'utf8').trimEnd().split('\n').sort() : []
    return { status, output: stdout.trimEnd(), ran }
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8')
  }
}
