// What programs that relay another's output put in front of each line.

interface TaskPrefix {
  /** Captures the `task`, if the prefix names one, and the `directory` that it runs in. */
  readonly pattern: RegExp
  /** Ordinary lines can begin like this too, so it counts only where a neighbour begins the same way. */
  readonly mustRepeat?: boolean
  readonly examples: readonly (readonly [line: string, task: string])[]
}

const NAME = String.raw`[@\w][\w./-]{0,80}`
const SCRIPT = String.raw`(?:pre|post)?(?:build|test|lint|check|type-?check|types|compile|format|e2e|install|prepare|docs)[\w:-]{0,40}`
/** `tkn --long` prints a task's display name, which may be any text. */
export const TEKTON_LABEL = String.raw`(?:[^\s[\]][^[\]]{0,80} : [a-z0-9]|[a-z])[a-z0-9-]{0,62}`

export const TASK_PREFIXES: readonly TaskPrefix[] = [
  {
    pattern: new RegExp(String.raw`^\[(?<task>${TEKTON_LABEL})\](?: |$)`),
    examples: [
      ['[unit-tests] text', 'unit-tests'],
      ['[01-build : compile] text', '01-build : compile'],
      ['[Build the image (arm64) : push] text', 'Build the image (arm64) : push'],
    ],
  },
  {
    // Compose
    pattern: /^(?<task>[a-zA-Z][\w.-]*[-_]\d+) +\|(?: |$)/,
    examples: [['db-1     | text', 'db-1']],
  },
  {
    // BuildKit. A stage's own output has the elapsed time after its number.
    pattern: /^(?<task>#\d+) (?:\d+\.\d+(?: |$)|(?=\[[^\]]+\] |DONE |ERROR: |CACHED$|CANCELED$))/,
    examples: [['#12 4.310 text', '#12']],
  },
  {
    // Turborepo
    pattern: new RegExp(`^(?<task>(?:${NAME}|//):${SCRIPT}):(?: |$)`),
    examples: [['@shop/web:test:unit: text', '@shop/web:test:unit']],
  },
  {
    // pnpm
    pattern: new RegExp(String.raw`^(?<task>(?<directory>\.|[\w.][\w.@-]{0,80}/[\w./@-]{1,120}) ${SCRIPT}):(?: |$)`),
    examples: [['packages/web build: text', 'packages/web build']],
  },
  {
    // Any other script of those two, and Lerna, Nx and Yarn
    pattern: new RegExp(
      String.raw`^(?![\w./-]{1,200}\.\w{1,4}:)(?<task>${NAME}:[a-z][\w:-]{0,40}|@[\w.-]{1,60}/[\w.-]{1,60}|[\w.-]{1,60}/[\w./-]{1,80} [a-z][\w:-]{0,40}):(?: |$)`,
    ),
    mustRepeat: true,
    examples: [
      ['web:codegen: text', 'web:codegen'],
      ['@shop/web: text', '@shop/web'],
      ['apps/web codegen: text', 'apps/web codegen'],
    ],
  },
  {
    // concurrently, npm-run-all, Yarn's workspaces, and Tekton steps that begin with a digit
    pattern: /^\[(?<task>\d{1,2}|\d{1,4}-[a-z][a-z0-9-]{0,60}|[@a-z][\w.:/-]{0,60}) {0,40}\]:?(?: |$)/,
    mustRepeat: true,
    examples: [
      ['[0] text', '0'],
      ['[lint:css  ] text', 'lint:css'],
      ['[@shop/web]: text', '@shop/web'],
      ['[01-build] text', '01-build'],
    ],
  },
  {
    // Compose with named containers, Foreman, moon and Dependabot
    pattern: /^(?:\d\d:\d\d:\d\d | {0,12})(?<task>[a-z][\w.:-]{1,60}) {1,40}\|(?: (?!.* \|(?: |$))|$)/,
    mustRepeat: true,
    examples: [
      ['updater | text', 'updater'],
      ['12:00:01 web.1  | text', 'web.1'],
    ],
  },
  {
    // ctest --verbose, whose number is no name to show
    pattern: /^\d{1,4}:(?: |$)/,
    mustRepeat: true,
    examples: [['12: text', '']],
  },
]

/** How any of those begins. Most lines are done with after this one test. */
export const MAY_NAME_TASK =
  /^(?:\[(?!info\]|warn\]|error\])(?:[@\da-z]|[^\s[\]][^[\]]{0,80} : )|#\d|[@\w./:-]+(?::(?= |$)(?<=^\d+:|[@/:].*:)| [a-z][\w:.-]*(?::(?: |$)| +\|))| *[\w.:-]+ +\|)/

const LOG_LEVEL =
  /^(?:gw\d+|stdout|stderr|trace|debug|info|notice|warn|warning|err|error|fatal|emerg|crit|success|ok|fail|failed|x)$/

/** Whether a label can name a task, and is not a log level, a channel or an xdist worker. */
export function isTaskLabel(label: string): boolean {
  return !LOG_LEVEL.test(label)
}

export interface Prefix {
  /** As printed. */
  readonly prefix: string
  readonly task: string
}

/** `repeats` says whether a neighbouring line begins with some text. */
export function taskPrefixOf(line: string, repeats: (start: string) => boolean): Prefix | undefined {
  if (!MAY_NAME_TASK.test(line)) return undefined
  for (const { pattern, mustRepeat } of TASK_PREFIXES) {
    const match = pattern.exec(line)
    const task = match?.groups?.task ?? ''
    if (match && isTaskLabel(task) && (!mustRepeat || repeats(match[0].trimEnd()))) return { prefix: match[0], task }
  }
  return undefined
}

/** Where a task ran, if its prefix says. */
export function directoryIn(prefix: string): string | undefined {
  return TASK_PREFIXES.map(({ pattern }) => pattern.exec(prefix)?.groups?.directory).find(Boolean)
}

// These label a line without saying whose it is. Rules and excerpts keep them, and readers look past them.
const RELAY = [
  String.raw`\[\d\d:\d\d:\d\d(?:\.\d+)?\]:?`, // gulp, fastlane, TeamCity
  String.raw` *\[(?:javac|javadoc|exec|java|scalac|junit\w{0,8}|testng|phpunit|(?:ant:)?checkstyle)\]`, // Ant
  'npm (?:ERR!|error)',
]
const LEVEL = String.raw`\[(?<level>ERROR|[Ee]rror|WARN(?:ING)?|[Ww]arn|INFO|info)\]` // Maven, sbt
const LABELS = new RegExp(`^(?:(?:${RELAY.join('|')})(?: |$))?(?:${LEVEL}(?: |$))?`, 'y')
/** No tool needs more to say what kind of line it is, and the cut bounds the work of every pattern. */
export const MAX_UNLABELLED = 2000

export function withoutLabels(text: string): string {
  LABELS.lastIndex = 0
  const start = LABELS.test(text) ? LABELS.lastIndex : 0
  if (text.length - start <= MAX_UNLABELLED) return text.slice(start)
  // Whole words only: a secret cut in two would slip past redaction.
  return text.slice(start, text.lastIndexOf(' ', start + MAX_UNLABELLED) + 1).trimEnd()
}

/** The level that a build tool gave a line that it relayed. */
export function levelIn(text: string): string | undefined {
  LABELS.lastIndex = 0
  return LABELS.exec(text)?.groups?.level
}

export interface TestEvent extends Prefix {
  readonly text: string
  readonly test: string
}

/** A line of `go test -json`, whose task is its package. An event that is no output has no text. */
export function testEventIn(line: string): TestEvent | undefined {
  if (!line.startsWith('{') || !/^\{"(?:Time|Action|ImportPath)":"/.test(line) || !line.includes('"Action":"'))
    return undefined
  try {
    const { Package, ImportPath, Test, Output } = JSON.parse(line) as Record<string, unknown>
    const [task = '', test = '', text = ''] = [Package ?? ImportPath, Test, Output].map((field) =>
      typeof field === 'string' ? field : '',
    )
    return { prefix: '', task: task.replace(/ \[.*/, ''), test, text }
  } catch {
    return undefined
  }
}
