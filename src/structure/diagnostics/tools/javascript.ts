import { ANY_FILE, file, INDENTED, INDENTED_OR_BLANK, LINE, MESSAGE, pattern, type DiagnosticForm } from '../form.js'

const FILE_HEADING = pattern`^${file(String.raw`\w+`)}$`

export const JAVASCRIPT: readonly DiagnosticForm[] = [
  {
    tool: 'tsc',
    kind: 'compile',
    keywords: ['error TS'],
    headline: pattern`^\s*(?:ERROR in |Error: )?${file(String.raw`\w+`)}[(:]${LINE}[,:]\d+(?:\):| -) (?<severity>error) (?<message>TS-?\d+: .+)`,
    body: INDENTED_OR_BLANK,
  },
  {
    tool: 'tsc',
    kind: 'compile',
    keywords: ['error TS'],
    headline: /^\s*(?<severity>error) (?<message>TS\d+: .+)/,
    body: INDENTED,
  },
  {
    tool: 'eslint',
    kind: 'lint',
    keywords: ['  error  ', '  warning  '],
    headline: pattern`^\s+${LINE}:\d+ +(?<severity>error|warning)  +${MESSAGE}`,
    heading: FILE_HEADING,
    strictness: { keywords: ['too many warnings'], pattern: /ESLint found too many warnings/ },
  },
  {
    // The compact format
    tool: 'eslint',
    kind: 'lint',
    keywords: [', Error - '],
    headline: pattern`^${ANY_FILE}: line ${LINE}, col \d+, Error - ${MESSAGE}`,
  },
  {
    // The unix format
    tool: 'eslint',
    kind: 'lint',
    keywords: ['[Error/', '[Warning/'],
    headline: pattern`^${ANY_FILE}:${LINE}:\d+: ${MESSAGE} \[(?<severity>Error|Warning)/\S+\]$`,
  },
  {
    // As Next.js prints it
    tool: 'eslint',
    kind: 'lint',
    keywords: ['  Error: '],
    headline: pattern`^${LINE}:\d+  (?<severity>Error|Warning): ${MESSAGE}`,
    heading: FILE_HEADING,
  },
  {
    // As Create React App prints it
    tool: 'eslint',
    kind: 'lint',
    keywords: ['  Line '],
    headline: pattern`^  Line ${LINE}(?::\d+)?: +${MESSAGE}`,
    heading: FILE_HEADING,
  },
  {
    tool: 'stylelint',
    kind: 'lint',
    keywords: ['  ✖  ', '  ×  '],
    headline: pattern`^\s+${LINE}:\d+ +(?<severity>[✖×⚠])  +${MESSAGE}`,
    heading: FILE_HEADING,
    body: /^ {8,}\S/,
    strictness: { keywords: ['Max warnings exceeded'], pattern: /^Max warnings exceeded/ },
  },
  {
    tool: 'biome',
    kind: 'lint',
    keywords: [' ━━━'],
    headline: pattern`^${ANY_FILE}(?::${LINE}:\d+)? (?:lint/|assist/|format|parse|organizeImports).* ━+$`,
    sequel: { pattern: pattern`^  [×✖] ${MESSAGE}`, within: 2 },
    body: INDENTED_OR_BLANK,
  },
  {
    tool: 'tslint',
    kind: 'lint',
    keywords: ['ERROR: '],
    headline: pattern`^(?<severity>ERROR|WARNING): ${LINE}:\d+  +${MESSAGE}`,
    heading: pattern`^${file('tsx?')}(?::\d+:\d+)?$`,
  },
  {
    // The prose format
    tool: 'tslint',
    kind: 'lint',
    keywords: ['ERROR: '],
    headline: pattern`^ERROR: ${file('tsx?')}[:[]${LINE}(?::\d+ -|, \d+\]:) ${MESSAGE}`,
  },
]
