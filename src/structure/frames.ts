import { memoisedByText } from '../basics/memoised.js'
import type { Location } from './failure.js'

/** Begins a path of which only the end is known, as when a JVM frame names a package but not its source root. */
export const ANY_FOLDERS = '**/'

/** Python prints the frame's source below it. */
export const PYTHON_FRAME = /^\s+File ".*", line \d+/

/** A source file's path, in any system's spelling, without spaces. A fragment for larger patterns. */
export const PATH = String.raw`(?:file:\/{2,3})?(?:[A-Za-z]:)?[^\s:'"${'`'}()<>|,;=*]{1,300}\.[A-Za-z][\w+]{0,9}`

const MAX_LOCATIONS = 100
const MAX_FRAME = 1000

/** What every form below has, and most other lines lack. */
const LINE_NUMBER = /[:(]\d|line[ ,=]\d|: \d+: /
const PYTHON_LOCATION = /\bFile "(?<path>[^"]+)", line (?<line>\d+)/
const JVM_FILE = /\.(?:java|kts?|scala|groovy):\d/
const JVM_FRAME =
  /(?:^|[\s/])(?<packages>(?:[a-z_]\w*\.)*)[A-Z_$][\w$]*\.[^(/]{1,200}\((?<file>[\w$-]+\.(?:java|kts?|scala|groovy)):(?<line>\d+)\)/
/** Forms whose delimiters let a path hold spaces, or that spell the line another way. */
const DELIMITED_FRAMES = [
  /^\s*at (?:[^(]+ \(|async )?(?<path>(?:file:\/\/|\/|[A-Za-z]:\\)[^()]+?):(?<line>\d+):\d+\)?(?: \{)?$/, // Node
  /\) in (?<path>.+):line (?<line>\d+)$/, // .NET
  /^\s*#\d+ (?<path>(?:[A-Za-z]:)?[^:(]+\.\w+)\((?<line>\d+)\): /, // PHP
  new RegExp(String.raw`\b(?:at|in|on) (?<path>${PATH})(?: on| at|:|,)? line (?<line>\d+)`), // Perl, PHP, PowerShell, Terraform
  new RegExp(String.raw`^(?<path>${PATH}): line (?<line>\d+): `), // Bash
  new RegExp(String.raw`^(?<path>${PATH}): (?<line>\d+): `), // Dash
  new RegExp(String.raw`^(?:psql:|(?:\S*\bld: )?)(?<path>${PATH}):(?<line>\d+):(?:\(\.| ERROR: )`), // psql, the linker
  /^::error [^:]{0,200}?\bfile=(?<path>[^,:]+),line=(?<line>\d+)/, // A workflow command that no runner read
  /\{file,"(?<path>[^"]+)"\},\s*\{line,(?<line>\d+)\}/, // Erlang
  new RegExp(String.raw`[( ](?<path>${PATH}), line (?<line>\d+)`), // Erlang's shell, Swift, C's assert
  new RegExp(String.raw`^\s*(?<path>${PATH})\((?<line>\d+)(?:,\d+)*\) ?:`), // MSBuild
  new RegExp(String.raw`^\s*(?<path>${PATH}) (?<line>\d+):\d+ `), // Dart
  new RegExp(String.raw`(?:^| )(?<path>${PATH}) \((?<line>\d+):\d+\)`), // Rollup, Babel
]
/** Those that do without the word "line", and so all that most lines need be tried with. */
const WORDLESS_FRAMES = DELIMITED_FRAMES.filter(({ source }) => !/line(?!>)/.test(source))
const PATH_AND_LINE = new RegExp(String.raw`(?:^|[\s('"${'`'}<=,])\[?(?<path>${PATH}):(?<line>\d{1,7})(?!\w|\.\d)`, 'g')
// `db.example.com:5432` has the shape of a file and line.
const HOST = /^[^/\\]*\.(?:com|org|net|io|dev|app|local|localhost|internal|svc|cloud|test|example|invalid|edu|gov|co)$/

/** The file and line of every stack frame or `path:line` in some lines, innermost first. */
export function locationsIn(texts: Iterable<string>): Location[] {
  const innermostFirst: Location[] = []
  const outermostFirst: Location[] = []
  for (const text of texts) {
    if (text.length > MAX_FRAME || !LINE_NUMBER.test(text)) continue
    const python = locationOf(PYTHON_LOCATION.exec(text))
    if (python && outermostFirst.push(python) > MAX_LOCATIONS) outermostFirst.shift()
    if (!python && innermostFirst.length < MAX_LOCATIONS) innermostFirst.push(...locationsOnLine(text))
  }
  return [...outermostFirst.reverse(), ...innermostFirst].slice(0, MAX_LOCATIONS)
}

// Traces share most of their frames, and so can the thousands of locations that are kept.
const locationsOnLine = memoisedByText((text): readonly Location[] => {
  const { packages = '', file, line } = (JVM_FILE.test(text) ? JVM_FRAME.exec(text)?.groups : undefined) ?? {}
  // Joined, as V8 would otherwise keep a piece for every folder.
  if (file !== undefined)
    return [{ path: [ANY_FOLDERS, packages.replaceAll('.', '/'), file].join(''), line: Number(line) }]

  for (const frame of text.includes('line') ? DELIMITED_FRAMES : WORDLESS_FRAMES) {
    const location = locationOf(frame.exec(text))
    if (location) return [location]
  }
  const locations: Location[] = []
  for (let match = PATH_AND_LINE.exec(text); match; match = PATH_AND_LINE.exec(text)) {
    const location = locationOf(match)
    if (location && isFile(location)) locations.push(location)
  }
  return locations
})

function locationOf(match: RegExpExecArray | null): Location | undefined {
  const { path, line } = match?.groups ?? {}
  return path === undefined ? undefined : { path, line: Number(line) }
}

function isFile({ path }: Location): boolean {
  return !HOST.test(path)
}
