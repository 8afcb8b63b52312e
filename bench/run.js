// Times the bundled command line against ripgrep, and against another build. docs/speed.md explains the options.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { StandIn, usageOfAction } from './action.js'
import { INPUTS } from './inputs.js'
import { median, timeOf, usageOf } from './measure.js'

const MB = 1e6
const DIST = fileURLToPath(new URL('../dist', import.meta.url))

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    input: { type: 'string', multiple: true },
    megabytes: { type: 'string', default: '200' },
    against: { type: 'string' },
    config: { type: 'string' },
    literals: { type: 'string' },
    runs: { type: 'string', default: '5' },
  },
})
const kinds = options.input ?? (positionals.length > 0 ? [] : ['log', 'folder', 'events', 'small'])
if (!kinds.every((kind) => Object.hasOwn(INPUTS, kind)))
  throw new Error(`--input must be one of ${Object.keys(INPUTS).join(', ')}`)

async function writeRuleKeywords(path) {
  const { BUILT_IN_RULES } = await import('../src/rules/catalogue/index.ts')
  writeFileSync(path, [...new Set(BUILT_IN_RULES.flatMap(({ keywords }) => keywords))].join('\n'))
  return path
}

function bytesIn(path) {
  const stats = statSync(path)
  return stats.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0) : stats.size
}

function faultmark(dist, path, ...args) {
  const config = options.config ? ['--config', options.config] : []
  return usageOf(join(dist, 'cli/index.js'), [path, '--format', 'json', ...config, ...args])
}

/** As a step in a job that has failed, with the input for its `paths`. */
async function action(path) {
  const files = options.config && { '.github/faultmark.yml': readFileSync(options.config) }
  const { report, ...usage } = await usageOfAction(new StandIn(), {
    inputs: { paths: path },
    job: { status: 'failure' },
    files,
  })
  if (report.partial) throw new Error(`The action did not read all of ${path}: ${report.warnings.join(' ')}`)
  return usage
}

async function measure(path, literals) {
  // Taking turns spreads whatever else the machine is doing over all of them.
  const rounds = Array.from({ length: Number(options.runs) }, () => ({
    ripgrep: timeOf('rg', ['-a', '-c', '-uu', '-F', '-f', literals, path]),
    other: options.against && faultmark(options.against, path),
    own: faultmark(DIST, path),
    alone: faultmark(DIST, path, '--workers', '0'),
  }))
  const typical = (who, figure = 'seconds') => rounds[0][who] && median(rounds.map((round) => round[who][figure]))
  const peak = (usages) => `${(Math.max(...usages.map(({ peakBytes }) => peakBytes)) / MB).toFixed(0)} MB at peak`
  const time = (who) => `${typical(who).toFixed(2)} s`
  const usage = (who) =>
    `${time(who)}, ${typical(who, 'cpuSeconds').toFixed(2)} s of CPU, ${peak(rounds.map((round) => round[who]))}`
  const ratio = (who) => `faultmark is ${(typical(who) / typical('own')).toFixed(2)} times as fast`
  const megabytes = bytesIn(path) / MB

  console.log(`\n${basename(path)}, ${megabytes.toFixed(1)} MB`)
  console.log(`  faultmark        ${usage('own')}; ${(megabytes / typical('own')).toFixed(0)} MB/s`)
  console.log(`  without workers  ${usage('alone')}`)
  if (options.against) console.log(`  the other build  ${usage('other')}; ${ratio('other')}`)
  console.log(`  ripgrep          ${typical('ripgrep') ? `${time('ripgrep')}; ${ratio('ripgrep')}` : 'not on PATH'}`)
  console.log(`  the action       ${peak([await action(path)])}`)
}

const folder = mkdtempSync(join(tmpdir(), 'faultmark-bench-'))
try {
  const literals = options.literals ?? (await writeRuleKeywords(join(folder, 'literals')))
  console.log(`Medians of ${options.runs} runs on Node ${process.versions.node}, with ${availableParallelism()} cores`)
  for (const path of positionals) await measure(resolve(path), literals)
  for (const kind of kinds) {
    const path = join(folder, kind)
    await INPUTS[kind](path, Number(options.megabytes) * MB)
    await measure(path, literals)
    rmSync(path, { recursive: true })
  }
} finally {
  rmSync(folder, { recursive: true })
}
