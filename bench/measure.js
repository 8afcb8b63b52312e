import { spawnSync } from 'node:child_process'

// Loaded into the measured process, which alone knows its peak. On Linux, `maxRSS` would count its parent's too.
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from 'node:fs'
  process.on('exit', () => {
    const usage = process.resourceUsage()
    if (existsSync('/proc/self/status')) usage.maxRSS = parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1])
    writeSync(3, JSON.stringify(usage))
  })`)}`

/** Runs a program to its end. Gives undefined when it is not installed. */
export function timeOf(program, args) {
  const start = performance.now()
  const { error, status, output } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] })
  if (error?.code === 'ENOENT') return undefined
  // ripgrep exits with 1 when it finds nothing.
  if (error || status === null || status > 1) throw new Error(`${program} failed: ${error ?? output[2]}`)
  return { seconds: (performance.now() - start) / 1000, report: String(output[3]) }
}

export function usageOf(script, args) {
  const { seconds, report } = timeOf(process.execPath, ['--import', REPORT_USAGE, script, ...args])
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(report)
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: maxRSS * 1024 }
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]
}
