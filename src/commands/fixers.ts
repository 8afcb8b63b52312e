import {
  composerBin,
  gradle,
  GRADLE_ROOTS,
  maven,
  NODE_MANIFESTS,
  nodeLauncher,
  PYTHON_MANIFESTS,
  pythonLauncher,
  rubyLauncher,
} from './launchers.js'
import { foldersWith, onlyFolderWith, siteOf, type Site } from './places.js'
import { sh, type Shell } from './shell.js'
import { scriptHas, type PlacedFailure, type Subject } from './subject.js'
import type { Template, Templates } from './template.js'

interface Fixer {
  /** The files that mark the folder to run in. */
  readonly manifests: readonly string[]
  /** Without it, the tool fixes all that it reports. */
  readonly canFix?: (failure: PlacedFailure) => boolean
  readonly command: (files: readonly string[], subject: Subject, site: Site) => Shell | undefined
}

const says = (sign: RegExp) => (failure: PlacedFailure) => failure.excerpt.lines.some((line) => sign.test(line))
const keySays =
  (sign: RegExp) =>
  ({ excerpt }: PlacedFailure) =>
    sign.test(excerpt.lines[excerpt.keyIndex] ?? '')
const isFixable = (failure: PlacedFailure): boolean => failure.isFixable === true
const isUnformatted = ({ rewrite }: PlacedFailure): boolean => rewrite !== undefined

function ofNode(program: Shell | undefined, canFix?: Fixer['canFix']): Fixer {
  return {
    manifests: NODE_MANIFESTS,
    canFix,
    command: (files, subject, { path }) => sh`${nodeLauncher(subject, path)} ${program} ${files}`,
  }
}

function ofPython(program: Shell | undefined, canFix?: Fixer['canFix']): Fixer {
  return {
    manifests: PYTHON_MANIFESTS,
    canFix,
    command: (files, subject) => sh`${pythonLauncher(subject)} ${program} ${files}`,
  }
}

/** With another standard than CI's, phpcbf would rewrite a file the wrong way. */
function standardOf(subject: Subject): Shell | undefined {
  if (!scriptHas(subject, /--standard\b/)) return sh``
  const standard = ['PSR12', 'PSR2', 'PEAR', 'Squiz'].find((each) =>
    scriptHas(subject, new RegExp(`--standard=${each}(?: |$)`)),
  )
  return sh`--standard=${standard}`
}

/** Each failure takes the first of its tool's fixers that can fix it. */
const TOOLS: Readonly<Record<string, readonly Fixer[]>> = {
  prettier: [ofNode(sh`prettier --write`)],
  eslint: [ofNode(sh`eslint --fix`, isFixable)],
  stylelint: [ofNode(sh`stylelint --fix`, isFixable)],
  biome: [
    {
      manifests: NODE_MANIFESTS,
      canFix: says(/ (?:format|organizeImports) ━|\bSafe fix: /),
      // To npx, "biome" alone would be another package where the project has none.
      command: (files, subject, { path }) => {
        const launcher = nodeLauncher(subject, path)
        return sh`${launcher?.text === 'npx' ? sh`npx @biomejs/biome` : sh`${launcher} biome`} check --write ${files}`
      },
    },
  ],
  black: [ofPython(sh`black`)],
  isort: [ofPython(sh`isort`)],
  ruff: [ofPython(sh`ruff format`, isUnformatted), ofPython(sh`ruff check --fix`, keySays(/ \[\*\] /))],
  gofmt: [
    {
      manifests: ['go.mod'],
      command: (files, subject) => sh`gofmt ${scriptHas(subject, /\bgofmt\b.{0,40} -s\b/) ? sh`-s` : sh``} -w ${files}`,
    },
  ],
  'golangci-lint': [
    {
      manifests: ['go.mod'],
      canFix: keySays(/\((?:gofmt|gofumpt|goimports|gci|golines|misspell)\)$/),
      command: () => sh`golangci-lint run --fix`,
    },
  ],
  rustfmt: [{ manifests: ['Cargo.toml'], command: () => sh`cargo fmt --all` }],
  'clang-format': [{ manifests: [], command: (files) => sh`clang-format -i ${files}` }],
  rubocop: [
    {
      manifests: ['Gemfile'],
      canFix: keySays(/ \[Correctable\] /),
      command: (files, subject, { directory }) => sh`${rubyLauncher(subject, directory)} rubocop -a ${files}`,
    },
  ],
  phpcs: [
    {
      manifests: ['composer.json'],
      canFix: says(/ \| \[x\] /),
      command: (files, subject, { directory }) =>
        sh`${composerBin(subject, directory, sh`phpcbf`)} ${standardOf(subject)} ${files}`,
    },
  ],
  git: [
    {
      manifests: ['go.mod'],
      canFix: ({ message }) => /(?:^|\/)go\.(?:mod|sum)$/.test(message),
      command: () => sh`go mod tidy`,
    },
  ],
}

function templateOf(fixers: readonly Fixer[]): Template {
  return (failure, subject) => {
    const fixer = fixers.find(({ canFix }) => canFix?.(failure) ?? true)
    const site = fixer && siteOf(subject, failure, failure.locations[0]?.path, fixer.manifests)
    return (
      site && {
        directory: site.directory,
        item: site.file,
        command: (files) => fixer.command(files, subject, site),
      }
    )
  }
}

/** Spotless and Spring's formatter are tasks of the build. */
const javaFormat: Template = (failure, subject) => {
  const isSpotless = says(/had format violations/)(failure)
  const isGradle = says(/^Execution failed for task /)(failure) || scriptHas(subject, /\bgradlew?\b/)
  const manifests = isGradle ? GRADLE_ROOTS : ['pom.xml']
  const path = failure.pathOf(failure.locations[0]?.path ?? '')
  const directory =
    (path === undefined ? undefined : foldersWith(subject, path, manifests).at(-1)) ??
    onlyFolderWith(subject, manifests, failure.directory)
  if (directory === undefined) return undefined
  const command = isGradle
    ? sh`${gradle(subject, directory)} ${isSpotless ? 'spotlessApply' : 'format'}`
    : sh`${maven(subject, directory)} ${isSpotless ? 'spotless:apply' : 'spring-javaformat:apply'}`
  return { directory, item: '', command: () => command }
}

export const FIXERS: Templates = {
  ...Object.fromEntries(Object.entries(TOOLS).map(([tool, fixers]) => [tool, templateOf(fixers)])),
  'java-format': javaFormat,
}
