// Measures the bundled action on a matrix that has failed, against the tests' stand-in for GitHub.
// docs/speed.md explains the options.
import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { StandIn, TERSE_LOG, uploadStep, usageOfAction, zip } from './action.js'
import { median } from './measure.js'
import { clusterEvents } from './texts.js'

const { values: options } = parseArgs({
  options: {
    legs: { type: 'string', default: '256' },
    log: { type: 'string' },
    artifact: { type: 'string' },
    runs: { type: 'string', default: '3' },
  },
})

const log = options.log ? readFileSync(options.log, 'utf8') : TERSE_LOG
const file = options.artifact ? readFileSync(options.artifact) : Buffer.from(clusterEvents())
const content = await zip({ 'events.txt': file })

async function measure(legs) {
  const github = new StandIn()
  for (let leg = 0; leg < legs; leg++) {
    const artifact = github.addArtifact({ name: `logs-${leg}`, content })
    github.addJob({ name: `e2e (${leg})`, log: `${log}\n${uploadStep(artifact)}` })
  }
  const { report, ...usage } = await usageOfAction(github)
  const [{ cause, jobs }] = report.findings
  return {
    ...usage,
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
