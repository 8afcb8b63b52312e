import { AFTER_LINE_NUMBER, file, LINE, MESSAGE, pattern, type DiagnosticForm } from '../form.js'

const PYTHON_FILE = file('pyi?|ipynb')
const RULE_CODE = String.raw`[A-Z]{1,5}\d{3,4}`

export const PYTHON: readonly DiagnosticForm[] = [
  {
    tool: 'mypy',
    kind: 'lint',
    keywords: [': error: '],
    headline: pattern`^${PYTHON_FILE}:${LINE}(?::\d+){0,3}: (?<severity>error): ${MESSAGE}`,
    body: /^\S+:\d+: note: /,
    linesBeforeCaret: 3,
  },
  {
    tool: 'pyright',
    kind: 'lint',
    keywords: [' - error: '],
    headline: pattern`^\s*${PYTHON_FILE}:${LINE}:\d+ - (?<severity>error): ${MESSAGE}`,
    body: /^\s{3,}\S/,
  },
  {
    tool: 'pylint',
    kind: 'lint',
    keywords: AFTER_LINE_NUMBER,
    headline: pattern`^${PYTHON_FILE}:${LINE}(?::\d+)?: (?<message>(?:[CRWEF]\d{4}: |\[[CRWEF]\d{4}\().+)`,
    preamble: /^\*{13} Module /,
  },
  {
    // Also Ruff's concise format, and its full one before 0.12.9
    tool: 'flake8',
    kind: 'lint',
    keywords: AFTER_LINE_NUMBER,
    headline: pattern`^${PYTHON_FILE}:${LINE}:\d+: (?<message>${RULE_CODE} .+)`,
    body: /^\s+= help: /,
    // GitHub's starter workflow runs it twice: strictly for syntax errors and undefined names, then only to advise.
    leniency: { option: /--exit-zero/, findings: /^(?!E9|F63|F7|F82)/ },
    lookalike: { tool: 'ruff', kind: 'lint', sign: / \[\*\] |^\s+\|$/ },
  },
  {
    // The headline has no fixed word, so the arrow under it is what is looked for.
    tool: 'ruff',
    kind: 'lint',
    keywords: ['--> '],
    headline: pattern`^\s*--> ${PYTHON_FILE}:${LINE}:\d+$`,
    heading: pattern`^(?<message>(?:${RULE_CODE}|invalid-syntax:|unformatted:) .+)`,
    body: /^help: |^[ \d]+ [-+](?: |$)/,
  },
  {
    // In the script that was run; in an imported module it comes as a traceback.
    tool: 'python',
    kind: 'compile',
    keywords: ['  File "'],
    headline: pattern`^  File "(?<path>[^"]+)", line ${LINE}$`,
    sequel: { pattern: /^(?<message>(?:Syntax|Indentation|Tab)Error: .+)/, within: 3 },
  },
]
