import { only } from '../basics/lists.js'
import type { CauseId } from './causes.js'

/** What the failure of a program, or of a script so named, most likely is. */
interface Program {
  readonly cause: CauseId
  readonly pattern: RegExp
  readonly examples: readonly string[]
}

/** Matches where a command begins, and so not in another program's arguments. */
function run(names: string): RegExp {
  const launcher = String.raw`(?:(?:npx|bunx|uvx|pnpx|sudo|time|xargs|env|(?:pnpm|yarn|bun|npm|uv|poetry|pipx|pdm|hatch|bundle|go)(?: (?:run|exec|dlx|tool|x))?|python[\d.]* -m|-[\w=-]+|\w+=\S*) ){0,6}`
  return new RegExp(
    String.raw`(?:^|[;&|(\x60] ?|^[+$>]+ ?|^Run |^RUN |\bif !? ?|-c ["']?)${launcher}(?:[\w.$~{}/-]*/)?(?:${names})(?![\w/-]|\.\w{2})`,
  )
}

/** Matches a word in the name of a script, target, task, action or job. */
function named(words: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${words})(?![a-z])`)
}

export const PROGRAMS: readonly Program[] = [
  {
    cause: 'check.policy',
    pattern: run(
      'commitlint|gitlint|cz check|towncrier|changeset status|reuse|license-eye|licensee|addlicense|size-limit|bundlesize|bundlewatch|danger',
    ),
    examples: ['npx commitlint --from main', 'reuse lint'],
  },
  {
    cause: 'dependency.audit',
    pattern: run(
      String.raw`(?:npm|pnpm|yarn|cargo|bundle|composer)[ -](?:audit|deny)|pip-audit|audit-ci|govulncheck|osv-scanner|trivy|grype|snyk|safety`,
    ),
    examples: ['cargo deny check'],
  },
  {
    cause: 'build.lint',
    pattern: run(
      String.raw`\w*lint(?:er)?\w*(?:-\w+)?|\w+fmt|prettier|biome|standard|xo|knip|depcheck|madge|depcruise|syncpack|sherif|attw|api-extractor|ruff|black|isort|flake8|mypy|pyright|ty|bandit|vulture|deptry|pycodestyle|pydocstyle|yapf|codespell|cspell|typos|misspell|vale|rubocop|brakeman|phpcs|phpstan|psalm|php-cs-fixer|pint|shellcheck|checkbashisms|zizmor|staticcheck|goimports|gofumpt|gosec|clang-(?:format|tidy)|cppcheck|detekt|swiftformat|stylua|luacheck|taplo|dprint|sqlfluff|spectral|kubeconform|checkov|semgrep|lychee|editorconfig-checker|pre-commit|prek|lefthook|go (?:vet|generate|mod tidy)|cargo(?: \+\S+)? (?:clippy|fmt|machete|udeps)|(?:dart|flutter) analyze|git (?:--no-pager )?(?:diff(?:-index|-files)?(?=.* --(?:exit-code|quiet|check|name-only))|status(?= (?:--porcelain|-s|--short)))`,
    ),
    examples: ['python -m flake8 src', '+ git diff --exit-code', 'test -z "$(gofmt -l .)"'],
  },
  {
    cause: 'build.docs',
    pattern: run(
      'sphinx-build|mkdocs|mdbook|hugo|jekyll|docusaurus|vitepress|vuepress|eleventy|typedoc|jsdoc|doxygen|pdoc|quarto|asciidoctor|latexmk|pdflatex|cargo doc',
    ),
    examples: ['uv run mkdocs build'],
  },
  {
    cause: 'test.failure',
    pattern: run(
      String.raw`pytest|unittest|jest|vitest|mocha|ava|tape?|uvu|jasmine|karma|playwright test|cypress|wdio|rspec|phpunit|behat|behave|robot|bats|shunit2|prove|ctest|ginkgo|gotestsum|chainsaw|newman|k6|hurl|(?:go|cargo|dotnet|mix|swift|flutter|dart|deno|forge|helm) test|cargo nextest|node --test`,
    ),
    examples: ['npx playwright test'],
  },
  {
    cause: 'build.compile',
    pattern: run(
      String.raw`tsc|vue-tsc|svelte-check|webpack|rollup|esbuild|parcel|tsup|babel|swc|sass|postcss|protoc|solc|javac|kotlinc|rustc|g?cc|g\+\+|clang|(?:go|cargo|dotnet|swift|vite|next|nuxt|ng|astro|forge|zig) (?:build|check|compile)`,
    ),
    examples: ['forge build --sizes'],
  },
  {
    cause: 'dependency.resolution',
    pattern: run(
      String.raw`(?:npm|pnpm|yarn|bun|pip3?|uv pip|poetry|pipenv|bundle|composer|pod|conda|apt(?:-get)?|apk|brew|dnf|yum)(?: -\S+)* (?:install|ci|add)|uv (?:sync|lock)|go (?:mod download|get)|dotnet restore|github/dependabot-action\S*`,
    ),
    examples: ['pnpm install --frozen-lockfile'],
  },
]

/** For when no program is known. */
export const PURPOSES: readonly Program[] = [
  {
    cause: 'check.policy',
    pattern: named(
      'change ?log|labels?|pr.title|semantic.pull|sign.?off|dco|cla|licen[sc]es?|headers?|copyright|commit.?(?:msg|messages?)|conventional',
    ),
    examples: ['./ci/check-changelog.sh'],
  },
  {
    cause: 'build.lint',
    pattern: named(
      'lint(?:s|er|ers|ing)?|(?:un)?format(?:ting|ted)?|fmt|style|spell(?:ing|check)?|typos?|whitespace|tidy|spotless|checkstyle|type.?check|analy[sz]e|links?',
    ),
    examples: ['make check-format', 'npm run lint:css'],
  },
  { cause: 'test.failure', pattern: named('%check|tests?|specs?|e2e|smoke|acceptance'), examples: ['gulp test'] },
  { cause: 'build.docs', pattern: named('docs?|documentation|javadoc'), examples: ['tox -e docs'] },
  { cause: 'build.compile', pattern: named('compile|kapt|%build'), examples: [':app:compileKotlin'] },
  {
    cause: 'build.lint',
    pattern:
      /plugin:[\w.-]+:(?:check|validate)$|(?:check|verify)\W?(?:gen|codegen|generated|schema|sync)|(?:gen|generated|schema|sync)\W?check/,
    examples: ['org.shop:rat-plugin:1.0:check'],
  },
  // Alone, these words are a build tool's name for all its tests.
  {
    cause: 'check.policy',
    pattern: /[\w:-](?:check|verify|validate)(?![a-z])|(?<![a-z])(?:check|verify|validate|ensure)[-_:]\w/,
    examples: ['npm run i18n:check', './scripts/verify-version.sh'],
  },
]

/** These only steer a script or talk. Their arguments may name anything. */
const SHELL_WORK =
  /^(?:[+$>]+ ?)?(?:echo|printf|cat|cd|pushd|popd|mkdir|rm|cp|mv|ls|chmod|export|set|source|exit|sleep|(?:el)?if (?:! )?\[+|\[|test -[^z]|for|fi|done|else|\w+=\S*$)(?![\w-])(?!.*(?:&&|\$\())/
const OPTIONS_AND_ADDRESSES = /(?<!\S)(?:--?[\w-]+(?:=\S*)?|\w+=\S*|\w+:\/\/\S+|\/\S*\/)/g
const MAX_COMMAND = 400

/**
 * The cause that what ran suggests. Each entry of `ran` is a command or a whole script, nearest to the failure first.
 * A script that does things of several kinds suggests nothing.
 */
export function causeOfCommands(ran: readonly (readonly string[])[]): CauseId | undefined {
  for (const script of ran) {
    const causes = new Set(
      script
        .filter((line) => !SHELL_WORK.test(line))
        .flatMap((line) => causeOfCommand(line.slice(0, MAX_COMMAND)) ?? []),
    )
    // Installing is only the way to the rest.
    if (causes.size > 1) causes.delete('dependency.resolution')
    if (causes.size > 0) return only([...causes])
  }
  return undefined
}

function causeOfCommand(command: string): CauseId | undefined {
  const words = command
    .replace(OPTIONS_AND_ADDRESSES, '')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
  return (PROGRAMS.find(({ pattern }) => pattern.test(command)) ?? PURPOSES.find(({ pattern }) => pattern.test(words)))
    ?.cause
}

/** Maven and Gradle say in the error itself which of their tasks failed. */
export function failedTaskIn(lines: readonly string[]): string | undefined {
  return /\b(?:Failed to execute goal|Execution failed for task) '?([^\s']+)/.exec(lines.join('\n'))?.[1]
}
