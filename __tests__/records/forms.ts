const TIME = '2026-03-02T10:00:00.123456789Z'
const RUNNER_STAMP = /^\d{4}-\S+Z /

export type Form = (log: string) => string | Uint8Array

const eachLine = (wrap: (line: string) => string) => (log: string) =>
  `${log.replace(/\n$/, '').split('\n').map(wrap).join('\n')}\n`
const unstamped = (line: string) => line.replace(RUNNER_STAMP, '')
const coloured = (escape: string) => (log: string) =>
  log.replace(/(?<= [a-z]{2})[a-z]{2}/g, `${escape}[31m$&${escape}[0m`)

export const docker = (log: string, stream = 'stdout') =>
  JSON.stringify({ log, stream, time: TIME }).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')
export const cri = (text: string, tag = 'F', stream = 'stdout') => `${TIME} ${stream} ${tag} ${text}`
export const ghRunView = (job: string) =>
  eachLine((line) => `${job}\tUNKNOWN STEP\t${RUNNER_STAMP.test(line) ? '' : '2026-03-02T10:00:00.0000000Z '}${line}`)

/** The ways of saving a log that keep its line numbers. */
export const FORMS: Record<string, Form> = {
  CRLF: (log) => log.replaceAll('\n', '\r\n'),
  'no final newline': (log) => log.trimEnd(),
  'a BOM on every line': eachLine((line) => `\uFEFF${line}`),
  'UTF-16': (log) => Buffer.from(`\uFEFF${log}`, 'utf16le'),
  'Latin-1': (log) => Buffer.from(`${log}größe`, 'latin1'),
  NULs: (log) => log.replaceAll('rror', 'r\0ror'),
  'colours inside words': coloured('\x1b'),
  'colours reset by tput': (log) => log.replace(/(?<= [a-z]{2})[a-z]{2}/g, '\x1b[1m$&\x1b(B\x1b[m'),
  'colours spelt out': coloured('^['),
  'gh run view --log': ghRunView('build'),
  "Docker's JSON driver": eachLine((line) => docker(`${line}\n`)),
  CRI: eachLine((line) => cri(line)),
  journalctl: eachLine((line) => `Mar 02 10:00:00 runner ci[812]: ${unstamped(line)}`),
  'journalctl -o short-iso': eachLine((line) => `2026-03-02T10:00:00+0000 runner ci[812]: ${unstamped(line)}`),
  'journalctl -o json': eachLine((line) =>
    JSON.stringify({ _PID: '812', PRIORITY: '6', MESSAGE: line.includes('\x1b') ? [...Buffer.from(line)] : line }),
  ),
  'syslog without process ids': eachLine((line) => `Mar  2 10:00:00 runner build.sh: ${unstamped(line)}`),
  'syslog with ISO times': eachLine((line) => `2026-03-02T10:00:00.123456+00:00 runner Build: ${unstamped(line)}`),
  structlog: eachLine((line) => JSON.stringify({ event: line, level: 'info', timestamp: TIME })),
  Serilog: eachLine((line) => JSON.stringify({ '@t': TIME, '@m': line })),
  'a JSON logger': eachLine((line) => JSON.stringify({ level: 'info', time: TIME, msg: line })),
  'a JSON logger with fields of its own': (log) =>
    eachLine((line) =>
      JSON.stringify({ ts: 17.5, msg: line, team: { id: 7, unit: 'shop' }, context: [], size: line.length }),
    )(`${log}\n\n\n`),
  'kubectl logs --timestamps': eachLine((line) => `${TIME} ${line}`),
  'kubectl logs --prefix': eachLine((line) => `[pod/e2e-0/tests] ${unstamped(line)}`),
  'kubectl logs --prefix --timestamps': eachLine((line) => `[pod/e2e-0/tests] ${TIME} ${line}`),
}
