import { preceding, type LogRecord } from '../../records/record.js'
import type { Location } from '../failure.js'
import type { TraceForm } from './error-first.js'

const ALWAYS = /^/
const RUBY_FRAME = /^(?:\s+from )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::in |$)/
const MAX_RUBY_FRAMES = 100

const jvm: TraceForm = {
  name: 'java',
  keywords: ['exception', 'error', 'throwable'],
  headline:
    /(?:^Exception in thread ".*?" |(?:^|\s)(?=(?:[a-z]\w*\.)+[A-Z][\w$]*(?:Exception|Error|Throwable)(?::|$)))(?<message>.+)/,
  frame: /^\s*at [\w$./@<>-][^(]*\((?:[\w$-]+\.\w+(?::\d+)?|Native Method|Unknown Source(?::\d+)?|<generated>)\)/,
  messageLines: 12,
  // Causes that are indented with a tab are those of a suppressed exception.
  cause: /^ *Caused by: (?<message>.+)/,
  filler: /^\s+(?:\.\.\. \d+ (?:more|common frames)|Suppressed: |Caused by: |at \S)/,
  fatal: /^Exception in thread "main"/,
}

const dotnet: TraceForm = {
  name: 'dotnet',
  keywords: ['exception'],
  headline: /^\s*(?:Unhandled [Ee]xception[.:] )?(?<message>(?:[A-Z]\w*\.)+\w*Exception(?: \(\w+\))?:.*)/,
  frame: /^\s+at [\w.<>$`+|[\],]+ ?\(.*\)/,
  messageLines: 6,
  cause: /^\s*---> (?:\(Inner Exception #\d+\) )?(?<message>.+)/,
  filler: /^\s*--- End of /,
  fatal: /^\s*Unhandled [Ee]xception/,
}

const node: TraceForm = {
  name: 'node',
  keywords: ['error:', 'error [', 'exception'],
  headline: /^\s*(?:Uncaught )?(?<message>\w*(?:Error|Exception)(?: \[\w+\])?:.*)/,
  frame: /^\s+at (?:.+:\d+:\d+\)?|.+ \((?:<anonymous>|native|index \d+)\))(?: \{|,)?$/,
  messageLines: 12,
  cause: /^\s*(?:\[cause\]|cause|Caused by): (?<message>\w*(?:Error|Exception)\b.*)/,
  // The error's own properties, and the line with which Node signs off.
  filler:
    /^ {2,}(?:\.\.\. \d+ lines matching|\[?\w+\]?: \S|['"].*['"],?$|[\]}],?$)|^\}$|^Emitted 'error' event|^Node\.js v\d/,
  // Turbopack follows a syntax error with its own frames, which are not the error's.
  signOff: /^Parsing \w+ source code failed$/,
  fatal: /^Node\.js v\d/,
  throwSiteOf: throwSiteAbove,
}

const go: TraceForm = {
  name: 'go',
  keywords: ['panic: ', 'fatal error: ', 'panic serving '],
  headline: /(?:^\s*|http: )(?<message>(?:panic|fatal error|panic serving \S+): .+)/,
  frame: /^\s+\S+\.(?:go|s):\d+(?: |$)|^\s*(?:created by \S|[\w./[\]-]+\(.*\)$)/,
  messageLines: 20,
  thread: /^\s*(?:goroutine \d+ .*\[.+\]|runtime stack):$/,
  filler: /^\s*\[signal |^\s+panic: |^\.\.\..* frames elided/,
  fatal: /^\s*(?:panic|fatal error): /,
}

const RUST_BACKTRACE = {
  name: 'rust',
  keywords: [' panicked at '],
  frame: /^\s+(?:\d+: +\S|at \S+:\d+)/,
  filler: /^\s*(?:stack backtrace:|left: |right: )/,
  signOff: /^\s*note: (?:[Rr]un with `RUST_BACKTRACE|Some details are omitted)/,
  messageLines: 8,
  mayLackFrames: true,
  fatal: /thread '(?:main|<main>)'/,
}
const rust: TraceForm = { ...RUST_BACKTRACE, headline: /^\s*thread '.*' (?:\(\d+\) )?panicked at \S+:$/ }
const rustBefore173: TraceForm = {
  ...RUST_BACKTRACE,
  headline: /^\s*thread '.*' panicked at '(?<message>.+?)(?:', \S+:\d+)?$/,
}

const ruby: TraceForm = {
  name: 'ruby',
  keywords: [":in '", ':in `'],
  headline: /^\S+:\d+:in [`'][^']+': (?<message>.+)/,
  frame: /^\s+(?:from \S+:\d+|\.\.\. \d+ levels)/,
  messageLines: 6,
  mayLackFrames: true,
  cause: /^\S+:\d+:in [`'][^']+': (?<message>.+)/,
  fatal: ALWAYS,
  locate: rubyLocations,
}

const rake: TraceForm = {
  name: 'ruby',
  keywords: ['rake aborted!', 'rails aborted!'],
  headline: /^(?:rake|(?:bin\/)?rails) aborted!$/,
  frame: /^\S+:\d+(?::in [`'].*)?$/,
  messageLines: 10,
  cause: /^Caused by:$/,
  filler: /^Tasks: TOP|^\(See full trace/,
  fatal: ALWAYS,
  locate: rubyLocations,
}

const php: TraceForm = {
  name: 'php',
  keywords: ['Fatal error: '],
  headline: /^(?:PHP )?Fatal error: +(?:Uncaught )?(?<message>.+?) in \S+(?::| on line )\d+$/,
  frame: /^#\d+ |^PHP +\d+\. /,
  messageLines: 0,
  mayLackFrames: true,
  // PHP prints the innermost error first, and those that wrap it after "Next".
  filler: /^(?:PHP )?Stack trace:|^\s+thrown in |^Next [\w\\]+: /,
  fatal: ALWAYS,
}

const elixir: TraceForm = {
  name: 'elixir',
  keywords: ['** ('],
  // The compiler's errors have frames too, but are diagnostics.
  headline:
    /^\s*\*\* (?!\((?:Compile|Syntax|TokenMissing|MismatchedDelimiter)Error\) .*\.(?:exs?|h?eex):)(?<message>\((?:[A-Z][\w.]*|exit|throw|EXIT from .*?)\) .+)/,
  frame: /^ {4,}(?:\([\w. -]+\) )?(?:\S+:\d+: |:?[\w.]+[/(])/,
  messageLines: 8,
  cause: /^\s+\*\* (?<message>\(.+)/,
}

const erlang: TraceForm = {
  name: 'erlang',
  keywords: ['exception error: ', 'exception exit: ', 'exception throw: '],
  headline: /^\s*(?:escript: |\*\* )?(?<message>exception (?:error|exit|throw): .+)/,
  frame: /^\s+in (?:function|call from|operator) /,
  messageLines: 10,
  filler: /^\s+called as /,
  fatal: /^escript: /,
}

const powershell: TraceForm = {
  name: 'powershell',
  keywords: [' char:'],
  headline: /^At .+:\d+ char:\d+$/,
  frame: /^\+ /,
  messageLines: 0,
  filler: /^\s+\+ (?:CategoryInfo|FullyQualifiedErrorId) /,
  isMessageAbove: true,
}

const powershellConcise: TraceForm = {
  name: 'powershell',
  keywords: ['.ps1:', '.psm1:'],
  headline: /^[\w-]+: .+\.psm?1:\d+$/,
  frame: /^Line \|$|^ *\d+ \| |^ +\| +~+$/,
  messageLines: 0,
  cause: /^ +\| (?<message>[^\s~].*)/,
  isCauseWrapped: true,
}

const sanitizer: TraceForm = {
  name: 'sanitizer',
  keywords: ['Sanitizer: '],
  headline: /(?:==\d+== ?ERROR|^WARNING): (?<message>\w+Sanitizer: .+?)(?: on (?:unknown )?address .*| \(pid=\d+\))?$/,
  frame: /(?:^|\s)#\d+ (?:0x[\da-f]+|\S+) /,
  messageLines: 6,
  filler:
    /^SUMMARY: \w+Sanitizer|^\w+Sanitizer can not|^0x[\da-f]+ is located |^ {2}Location is |^\s*\S.*(?: here| by (?:main )?thread.*| allocated from| at):$/,
  fatal: ALWAYS,
}

/** Tried in this order. */
export const TRACE_FORMS: readonly TraceForm[] = [
  ...[jvm, dotnet, node, go, rust, rustBefore173, ruby, rake],
  ...[php, elixir, erlang, powershell, powershellConcise, sanitizer],
]

/** Ruby's files need no extension: Rakefile, bin/setup. */
function rubyLocations(texts: readonly string[]): Location[] {
  return texts.slice(0, MAX_RUBY_FRAMES).flatMap((text) => {
    const { path, line } = RUBY_FRAME.exec(text)?.groups ?? {}
    return path === undefined ? [] : { path, line: Number(line) }
  })
}

/** Above an error that nothing caught, Node prints its file and line, the source and a caret. */
function throwSiteAbove(headline: LogRecord): LogRecord | undefined {
  const [caret, , place] = [...preceding(headline, 5)].filter(({ text }) => text !== '')
  return caret && place && /^\s*\^+$/.test(caret.text) && /^\S+:\d+$/.test(place.text) ? place : undefined
}
