// Measures the bundled action on a matrix that has failed, against the tests' stand-in for GitHub.
// docs/speed.md explains the options.
import { readFileSync } from 'node:fs'
import { register } from 'node:module'
import { parseArgs } from 'node:util'
import { median, USAGE_REPORTER, usageIn } from './measure.js'

register('../scripts/typescript-hooks.js', import.meta.url)
const { zip } = await import('../__tests__/support/archives.ts')
const { TERSE_LOG, uploadStep } = await import('../__tests__/support/github/logs.ts')
const { runAction } = await import('../__tests__/support/github/run-action.ts')
const { StandIn } = await import('../__tests__/support/github/stand-in.ts')

const { values: options } = parseArgs({
  options: {
    legs: { type: 'string', default: '256' },
    log: { type: 'string' },
    artifact: { type: 'string' },
    runs: { type: 'string', default: '3' },
  },
})

/** The events of a busy cluster: the fixture's, in 22 copies whose objects have other names. */
function clusterEvents() {
  const [heading, ...rows] = readFileSync(new URL('../fixtures/logs/cluster-events.log', import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
  const renamed = (copy) => rows.map((row) => row.replace(/(?<=\s[a-z]+\/)[a-z]/, 'abcdefghijklmnopqrstuv'[copy]))
  return [heading, ...Array.from({ length: 22 }, (_, copy) => renamed(copy)).flat()].join('\n')
}

const log = options.log ? readFileSync(options.log, 'utf8') : TERSE_LOG
const file = options.artifact ? readFileSync(options.artifact) : Buffer.from(clusterEvents())
const content = await zip({ 'events.txt': file })

async function measure(legs) {
  const github = new StandIn()
  for (let leg = 0; leg < legs; leg++) {
    const artifact = github.addArtifact({ name: `logs-${leg}`, content })
    github.addJob({ name: `e2e (${leg})`, log: `${log}\n${uploadStep(artifact)}` })
  }
  const start = performance.now()
  const result = await runAction(github, { env: { NODE_OPTIONS: `--import=${USAGE_REPORTER}` } })
  const [{ cause, jobs }] = result.report.findings
  return {
    seconds: (performance.now() - start) / 1000,
    ...usageIn(result.log),
    requests: github.requests.length,
    verdict: `${cause} in ${jobs.length} of ${legs} legs`,
  }
}

const runs = []
while (runs.length < Number(options.runs)) runs.push(await measure(Number(options.legs)))
const typical = (figure) => median(runs.map((run) => run[figure]))
const kilobytes = (text) => `${(Buffer.byteLength(text) / 1000).toFixed(1)} kB`

console.log(`each leg     a log of ${kilobytes(log)}, and a zip of a file of ${kilobytes(file)}`)
console.log(`verdict      ${runs[0].verdict}; of one leg alone, ${(await measure(1)).verdict}`)
console.log(`time         ${typical('seconds').toFixed(1)} s (${typical('cpuSeconds').toFixed(1)} s of CPU)`)
console.log(`peak memory  ${(Math.max(...runs.map(({ peakBytes }) => peakBytes)) / 1e6).toFixed(0)} MB`)
console.log(`requests     ${typical('requests')}`)
console.log(`method       median of ${runs.length} runs on Node ${process.versions.node}`)
