import { spawnSync } from 'node:child_process'

// Loaded into the measured process, which alone knows its peak. On Linux, `maxRSS` would count its parent's too.
export const USAGE_REPORTER = `data:text/javascript,${encodeURIComponent(`
  import { existsSync, readFileSync, writeSync } from 'node:fs'
  import { isMainThread } from 'node:worker_threads'
  if (isMainThread) process.on('exit', () => {
    const usage = process.resourceUsage()
    if (existsSync('/proc/self/status')) usage.maxRSS = parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1])
    writeSync(2, 'usage ' + JSON.stringify(usage))
  })`)}`

/** Runs a program to its end. Gives undefined when it is not installed. */
export function timeOf(program, args) {
  const start = performance.now()
  const { error, status, output } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  if (error?.code === 'ENOENT') return undefined
  // ripgrep exits with 1 when it finds nothing.
  if (error || status === null || status > 1) throw new Error(`${program} failed: ${error ?? output[2]}`)
  return { seconds: (performance.now() - start) / 1000, errors: String(output[2]) }
}

export function usageOf(script, args) {
  const { seconds, errors } = timeOf(process.execPath, ['--import', USAGE_REPORTER, script, ...args])
  return { seconds, ...usageIn(errors) }
}

/** Reads what the reporter has left at the end of a process's standard error. */
export function usageIn(printed) {
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(
    printed.slice(printed.lastIndexOf('usage {') + 'usage '.length),
  )
  return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: maxRSS * 1024 }
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]
}
