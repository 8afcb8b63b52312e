// Times the bundled command line against ripgrep. docs/speed.md explains the options.
import { createWriteStream, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { pack } from 'tar-stream'
import { INPUTS, piecesOf } from './inputs.js'
import { median, timeOf, usageOf } from './measure.js'

const MB = 1e6
const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    input: { type: 'string', default: 'ci' },
    megabytes: { type: 'string', default: '200' },
    files: { type: 'string' },
    config: { type: 'string' },
    literals: { type: 'string' },
    runs: { type: 'string', default: '5' },
  },
})

async function generate(path) {
  const input = INPUTS[options.input]
  if (!input) throw new Error(`--input must be one of ${Object.keys(INPUTS).join(', ')}`)
  const count = Number(options.files ?? options.megabytes)
  const pieces = piecesOf(input, count, Math.round((Number(options.megabytes) * MB) / count))
  await pipeline(options.files ? tarOf(pieces) : pieces, createWriteStream(path))
  return path
}

function tarOf(pieces) {
  const archive = pack()
  for (const [number, text] of [...pieces].entries()) archive.entry({ name: `${number}.log` }, text)
  archive.finalize()
  return archive
}

async function writeRuleKeywords(path) {
  register('../scripts/typescript-hooks.js', import.meta.url)
  const { BUILT_IN_RULES } = await import('../src/rules/catalogue/index.ts')
  writeFileSync(path, [...new Set(BUILT_IN_RULES.flatMap(({ keywords }) => keywords))].join('\n'))
  return path
}

function measure(log, literals) {
  // Taking turns spreads whatever else the machine is doing over both.
  const runs = Array.from({ length: Number(options.runs) }, () => ({
    ripgrep: timeOf('rg', ['-a', '-c', '-F', '-f', literals, log])?.seconds,
    version: usageOf(CLI, ['--version']).seconds,
    ...usageOf(CLI, [log, '--format', 'json', ...(options.config ? ['--config', options.config] : [])]),
  }))
  const typical = (figure) => median(runs.map((run) => run[figure]))
  const megabytes = statSync(log).size / MB
  const speed = (seconds) => `${seconds.toFixed(2)} s, ${(megabytes / seconds).toFixed(0)} MB/s`
  const [seconds, ripgrep] = [typical('seconds'), typical('ripgrep')]

  console.log(`input        ${megabytes.toFixed(1)} MB; median of ${runs.length} runs on Node ${process.versions.node}`)
  console.log(`faultmark    ${speed(seconds)} (${typical('cpuSeconds').toFixed(2)} s of CPU)`)
  console.log(`ripgrep      ${ripgrep ? speed(ripgrep) : 'not on PATH'}`)
  if (ripgrep) console.log(`ratio        ${(ripgrep / seconds).toFixed(2)}`)
  console.log(`peak memory  ${(Math.max(...runs.map(({ peakBytes }) => peakBytes)) / MB).toFixed(0)} MB`)
  console.log(`--version    ${typical('version').toFixed(2)} s`)
}

const folder = mkdtempSync(join(tmpdir(), 'faultmark-bench-'))
try {
  const log = positionals[0] ?? (await generate(join(folder, 'input')))
  measure(log, options.literals ?? (await writeRuleKeywords(join(folder, 'literals'))))
} finally {
  rmSync(folder, { recursive: true })
}
