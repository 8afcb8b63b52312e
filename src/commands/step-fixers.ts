// Fixers that are known by a finding's rule or by what its step ran, and that take no file.
import { LOCK_FILES } from '../basics/lock-files.js'
import { composerBin, PYTHON_MANIFESTS, pythonLauncher } from './launchers.js'
import { onlyFolderWith } from './places.js'
import { sh, type Shell } from './shell.js'
import { scriptHas, type Subject } from './subject.js'
import type { Invocation } from './template.js'

/** A sign of the tool, the files that mark the folder to run in, and the command. */
type Fixer = readonly [RegExp, readonly string[], (subject: Subject, directory: string) => Shell | undefined]

const MISSING_PACKAGE = /\bpackage "(\w[\w.-]*\/[\w.-]+)" is not present in the lock file/

/** Known by the words in which each refuses a stale lock file. */
const LOCKERS: readonly Fixer[] = [
  [/\bERR_PNPM_/, LOCK_FILES.pnpm, () => sh`pnpm install --no-frozen-lockfile`],
  [/`npm ci`|^npm (?:error|ERR!) /, LOCK_FILES.npm, () => sh`npm install`],
  [/\byarn was run with\b|\blockfile would have been modified\b/, LOCK_FILES.yarn, () => sh`yarn install`],
  [/\blockfile had changes, but lockfile is frozen\b/, LOCK_FILES.bun, () => sh`bun install`],
  [/\buv\.lock\b/, LOCK_FILES.uv, () => sh`uv lock`],
  [/\bpoetry\.lock\b/, LOCK_FILES.poetry, () => sh`poetry lock`],
  [/\bPipfile\.lock\b/, LOCK_FILES.pipenv, () => sh`pipenv lock`],
  [/\bgo: inconsistent vendoring\b/, ['go.mod'], () => sh`go mod vendor`],
  [/\bgo\.sum\b|\bupdates to go\.mod\b/, ['go.mod'], () => sh`go mod tidy`],
  [/\bCargo\.lock\b/, LOCK_FILES.cargo, () => sh`cargo update --workspace`],
  [/\bbecause frozen mode\b|\bin deployment mode after\b/, LOCK_FILES.bundler, () => sh`bundle install`],
  [
    MISSING_PACKAGE,
    LOCK_FILES.composer,
    ({ lines }) => sh`composer update ${lines.flatMap((line) => MISSING_PACKAGE.exec(line)?.[1] ?? [])}`,
  ],
  [/\berror NU1004\b/, LOCK_FILES.nuget, () => sh`dotnet restore --force-evaluate`],
]

/** Known by the script, as their output has no reader or does not name them. */
const FORMATTERS: readonly Fixer[] = [
  [/\bgofmt (?:-s -l|-l -s)\b/, ['go.mod'], () => sh`gofmt -s -w .`],
  [/\bgofmt -l\b/, ['go.mod'], () => sh`gofmt -w .`],
  [/\bruff format\b/, PYTHON_MANIFESTS, (subject) => sh`${pythonLauncher(subject)} ruff format`],
  [/\bgo mod tidy -diff\b/, ['go.mod'], () => sh`go mod tidy`],
  [/\bdotnet format(?: --[\w-]+)* --verify-no-changes\b/, [], () => sh`dotnet format`],
  [
    /\bphp-cs-fixer\b/,
    ['composer.json'],
    (subject, directory) => sh`${composerBin(subject, directory, sh`php-cs-fixer`)} fix`,
  ],
  [/\bpint --test\b/, ['composer.json'], (subject, directory) => composerBin(subject, directory, sh`pint`)],
]

const HOOKS: readonly Fixer[] = [
  [
    /\bfiles were modified by this hook\b|\bhook\(s\) made changes\b/,
    ['.pre-commit-config.yaml'],
    () => sh`pre-commit run --all-files`,
  ],
]

export function fixerOfStep(subject: Subject): Invocation | undefined {
  const isInLines = ([sign]: Fixer): boolean => subject.lines.some((line) => sign.test(line))
  const fixers = [
    ...(subject.rule === 'dependency.lock-file' ? LOCKERS.filter(isInLines) : []),
    ...(subject.cause === 'build.lint' ? HOOKS.filter(isInLines) : []),
    ...(isOnlyAboutFormat(subject) ? FORMATTERS.filter(([sign]) => scriptHas(subject, sign)) : []),
  ]
  const [, manifests, command] = fixers[0] ?? []
  const directory = manifests && onlyFolderWith(subject, manifests, subject.directory)
  return command && directory !== undefined
    ? { directory, item: '', command: () => command(subject, directory) }
    : undefined
}

/** A step may run a formatter and then fail on another linter. */
function isOnlyAboutFormat({ cause, failures }: Subject): boolean {
  const isFormat = ({ kind, message }: Subject['failures'][number]): boolean =>
    kind === 'change' || /^(?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET|IDE0055): /.test(message)
  return cause === 'build.lint' && (failures.length === 0 || failures.some(isFormat))
}
