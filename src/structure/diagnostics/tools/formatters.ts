import { ANY_FILE, file, INDENTED, LINE, pattern, type Captures, type DiagnosticForm } from '../form.js'

const DIFF = /^(?:[-+ \\]|@@ |$)/

function unformatted({ path = 'A file' }: Captures): string {
  return `${path} is not formatted`
}

const FORMATTER = { kind: 'lint', isOfFormat: true, describe: unformatted } as const

export const FORMATTERS: readonly DiagnosticForm[] = [
  {
    // Its lines are a bare path under a [warn] label, so only the summary tells whose they are.
    ...FORMATTER,
    tool: 'prettier',
    keywords: [],
    label: '[warn] ',
    headline: /^(?<path>[^\s:][^:]{0,300}\.[A-Za-z]\w{0,9})$/,
    strictness: { keywords: ['Code style issues'], pattern: /\[warn\] Code style issues (?:were )?found/ },
  },
  {
    ...FORMATTER,
    tool: 'black',
    keywords: ['would reformat'],
    headline: pattern`^[Ww]ould reformat:? ${file('pyi?|ipynb')}$`,
    lookalike: { tool: 'ruff', kind: 'lint', sign: /Would reformat: / },
  },
  {
    // With --diff. Black's differs only by the time after the file's name.
    ...FORMATTER,
    tool: 'ruff',
    keywords: ['+++ '],
    headline: pattern`^\+{3} ${file('pyi?')}(?:\s+\d{4}-.+)?$`,
    preamble: /^--- /,
    body: DIFF,
    confirmation: /^\d+ files? would be reformatted/,
    lookalike: { tool: 'black', kind: 'lint', sign: /^\+{3} .+\.pyi?\s+\d{4}-/ },
  },
  {
    tool: 'isort',
    kind: 'lint',
    keywords: ['Imports are incorrectly sorted'],
    headline: pattern`^ERROR: ${file('pyi?')} (?<message>Imports are incorrectly sorted.*)`,
    body: DIFF,
  },
  {
    ...FORMATTER,
    tool: 'gofmt',
    keywords: ['.go.orig '],
    headline: pattern`^diff (?:-u )?\S+\.go\.orig ${file('go')}$`,
    body: DIFF,
  },
  {
    ...FORMATTER,
    tool: 'rustfmt',
    keywords: ['Diff in '],
    headline: pattern`^Diff in (?:\\\\\?\\)?${file('rs')}(?::| at line )${LINE}:$`,
    body: DIFF,
  },
  {
    ...FORMATTER,
    tool: 'clang-format',
    keywords: ['code should be clang-formatted'],
    headline: pattern`^${ANY_FILE}:${LINE}:\d+: (?<severity>error|warning): code should be clang-formatted`,
  },
  {
    // Spotless, and Spring's formatter
    ...FORMATTER,
    tool: 'java-format',
    keywords: ['had format violations:', 'Formatting violations found'],
    headline: /(?:The following files had format violations|Formatting violations found in the following files):$/,
    sequel: { pattern: pattern`^\s+(?:\* )?${ANY_FILE}$`, within: 1 },
    preamble: /^Execution failed for task /,
    body: INDENTED,
  },
]
