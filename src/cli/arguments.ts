import { parseArgs } from 'node:util'

const FORMATS = ['text', 'markdown', 'json'] as const
const FAIL_ON = ['never', 'cause', 'error'] as const

export type OutputFormat = (typeof FORMATS)[number]
export type FailOn = (typeof FAIL_ON)[number]

export interface ExplainCommand {
  readonly kind: 'explain'
  /** Empty on a terminal with none given, which means the current branch. */
  readonly paths: readonly string[]
  readonly baselines: readonly string[]
  readonly format: OutputFormat
  readonly failOn: FailOn
  readonly config: string | undefined
  readonly verbose: boolean
  readonly workers: number | undefined
}

export type RulesCommand = { readonly kind: 'rules'; readonly config: string | undefined } & (
  { readonly action: 'list' | 'test' } | { readonly action: 'show'; readonly id: string }
)

export interface CollectCommand {
  readonly kind: 'collect'
  readonly folder: string
  readonly namespaces: readonly string[]
  readonly config: string | undefined
}

export type CliCommand = ExplainCommand | RulesCommand | CollectCommand | { readonly kind: 'help' | 'version' }

export class UsageError extends Error {}

export const HELP = `Usage: faultmark [PATH | - | RUN_URL | PULL_URL]... [options]
       faultmark rules [list | show ID | test] [--config FILE]
       faultmark collect FOLDER [--namespace NAME]...

Tells you why a CI run failed: the cause, the evidence and what to do.

  (nothing)  in a Git checkout: the current branch's latest failed run
  PULL_URL   the failed runs of a pull request's head commit
  RUN_URL    a run on GitHub, or one attempt or job of it
  PATH       a log, a folder or an archive; several are the files of one job
  -          standard input, which is also the default in a pipe

GitHub is read with GH_TOKEN, GITHUB_TOKEN or your gh login. Nothing is posted.

\`rules\` lists the rules in force, shows one, or tests your own on their examples.
\`collect\` saves a Kubernetes cluster's state with your kubectl, redacted.

Options:
  --baseline PATH  a log of the same job when it passed: what that prints too
                   is not blamed (may be repeated)
  --config FILE    custom rules and settings (default: .github/faultmark.yml)
  --format FORMAT  text (default), markdown or json
  --fail-on WHEN   exit with 1: never (default), when a cause is found (cause),
                   or when some input could not be read (error)
  --verbose        say why each finding has its role and rank
  --workers N      start at most N more threads for large input (default: one
                   for each further core)
  -h, --help       show this help
  -v, --version    show the version

Examples:
  faultmark
  faultmark https://github.com/OWNER/REPO/pull/NUMBER
  faultmark job.log test-results.zip
  kubectl get events | faultmark

Exit status: 0 analysed; 1 --fail-on was met, or a rule failed its test;
2 bad usage, or nothing was read.
`

const OPTIONS = {
  baseline: { type: 'string', multiple: true },
  config: { type: 'string' },
  namespace: { type: 'string', short: 'n', multiple: true },
  verbose: { type: 'boolean' },
  workers: { type: 'string' },
  format: { type: 'string', default: 'text' },
  'fail-on': { type: 'string', default: 'never' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

/** Throws a UsageError that names the mistake. */
export function parseCommand(args: string[], { stdinIsTerminal }: { stdinIsTerminal: boolean }): CliCommand {
  // Strict parsing would report mistakes in words meant for a programmer, without the valid choices.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  if (values.help) return { kind: 'help' }
  if (values.version) return { kind: 'version' }

  for (const token of tokens) {
    if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name)) {
      throw new UsageError(`unknown option ${token.rawName}`)
    }
  }
  const config = values.config === undefined ? undefined : pathOf('--config', values.config)
  // After `--`, it is the name of a file.
  const word = tokens.find(({ kind }) => kind !== 'option')?.kind === 'positional' ? positionals[0] : undefined
  if (word === 'collect') return collectCommand(positionals.slice(1), values.namespace ?? [], config)
  if (values.namespace) throw new UsageError('--namespace is an option of collect')
  if (word === 'rules') return rulesCommand(positionals.slice(1), config)

  const format = oneOf(FORMATS, '--format', values.format)
  const failOn = oneOf(FAIL_ON, '--fail-on', values['fail-on'])
  const baselines = (values.baseline ?? []).map((path) => pathOf('--baseline', path))
  const paths = positionals.length > 0 || stdinIsTerminal ? positionals : ['-']
  const workers = values.workers === undefined ? undefined : countOf('--workers', values.workers)
  return { kind: 'explain', paths, baselines, format, failOn, config, verbose: values.verbose === true, workers }
}

export function isWebAddress(argument: string): boolean {
  return /^https?:\/\//i.test(argument)
}

function rulesCommand([word = 'list', ...rest]: string[], config: string | undefined): RulesCommand {
  const action = oneOf(['list', 'show', 'test'], 'rules', word)
  const [id] = rest
  if (action !== 'show' && id === undefined) return { kind: 'rules', action, config }
  if (action === 'show' && id !== undefined && rest.length === 1) return { kind: 'rules', action, id, config }
  throw new UsageError(
    action === 'show'
      ? 'rules show takes the id of one rule'
      : `rules ${action} takes no argument; name a file with --config`,
  )
}

function collectCommand(
  [folder, ...rest]: string[],
  names: readonly (string | boolean)[],
  config: string | undefined,
): CollectCommand {
  if (!folder || rest.length > 0) throw new UsageError('collect takes one folder to write to')
  const namespaces = names.filter((name) => typeof name === 'string')
  if (namespaces.length < names.length) throw new UsageError('--namespace takes a name')
  return { kind: 'collect', folder, namespaces, config }
}

function pathOf(option: string, value: string | boolean): string {
  if (typeof value !== 'string' || value === '') throw new UsageError(`${option} takes a path`)
  return value
}

function countOf(option: string, value: string | boolean): number {
  if (typeof value !== 'string' || !/^\d\d?$/.test(value)) throw new UsageError(`${option} takes a number from 0 to 99`)
  return Number(value)
}

function oneOf<Choice extends string>(choices: readonly Choice[], option: string, value: string | boolean): Choice {
  const choice = choices.find((candidate) => candidate === value)
  if (choice !== undefined) return choice
  const given = typeof value === 'string' ? `, not "${value}"` : ''
  throw new UsageError(`${option} takes one of ${choices.join(', ')}${given}`)
}
