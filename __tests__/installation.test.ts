import { cpSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, it } from '@jest/globals'
import { commitAll, folderWith, run } from './support/command-line.js'
import { fixture } from './support/diagnose.js'

const CONSUMER = `
import { analyse, type CauseId, type Finding, type Report } from 'faultmark'
const report: Report = await analyse(['job.log'], { config: '.github/faultmark.yml' })
const verdict: Finding | undefined = report.findings[0]
// @ts-expect-error The ids are a closed list.
const misspelt: CauseId = 'network.dsn'
console.log(verdict?.rule, verdict?.evidence[0]?.line)
`

// The package depends on nothing, so npm needs no registry.
function npm(cwd: string, ...args: string[]): string {
  const { status, stdout, stderr } = run('npm', [...args, '--offline', '--no-audit', '--cache', folderWith()], { cwd })
  if (status !== 0) throw new Error(stderr)
  return stdout.trim()
}

function tarball(): string {
  const folder = folderWith()
  return join(folder, npm('.', 'pack', '--pack-destination', folder))
}

/** A repository of the files as they are now, committed or not. */
function repository(): string {
  const folder = folderWith()
  const wanted = readdirSync('.').filter((name) => !['.git', 'node_modules', 'coverage', 'fixtures'].includes(name))
  for (const name of wanted) cpSync(name, join(folder, name), { recursive: true })
  commitAll(folder)
  return `git+${pathToFileURL(folder).href}`
}

describe.each([
  ['the tarball', tarball],
  ['a Git address', repository],
])('installed from %s', (_, source) => {
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    '.github/faultmark.yml': fixture('config/faultmark.yml'),
    'job.log': fixture('logs/licence.log'),
    'consumer.ts': CONSUMER,
  })
  beforeAll(() => void npm(cwd, 'install', source()))

  it('has a working command', () => {
    const { stdout } = run(join(cwd, 'node_modules/.bin/faultmark'), ['job.log'], { cwd })
    expect(stdout).toContain('The licence pool `solver-eu` has no seats left')
  })

  it('has a library whose types need no other package', () => {
    const options = ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022']
    const compiled = run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...options, 'consumer.ts'], {
      cwd,
    })
    expect(compiled).toMatchObject({ status: 0, stdout: '' })
    expect(run(process.execPath, ['consumer.js'], { cwd }).stdout).toBe('team.licence-seats 6\n')
  })

  it('brings only what it needs, with the licences of what it bundles', () => {
    const listing = (folder: string) =>
      readdirSync(join(cwd, 'node_modules', folder))
        .filter((name) => name[0] !== '.')
        .sort()
    expect(listing('.')).toEqual(['faultmark'])
    expect(listing('faultmark')).toEqual(['LICENSE', 'README.md', 'dist', 'package.json', 'schemas'])
    expect(listing('faultmark/dist')).toEqual(['cli', 'library'])
    for (const bundle of ['cli', 'library']) expect(listing(`faultmark/dist/${bundle}`)).toContain('licenses.txt')
  })
})
