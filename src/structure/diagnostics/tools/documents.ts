import { ANY_FILE, file, INDENTED, LINE, MESSAGE, pattern, type DiagnosticForm } from '../form.js'

export const DOCUMENTS: readonly DiagnosticForm[] = [
  {
    tool: 'markdownlint',
    kind: 'lint',
    keywords: [' MD0'],
    headline: pattern`^${ANY_FILE}: ?${LINE}(?::\d+)?:? (?:(?<severity>error|warning) )?(?<message>MD\d{3}\b.+)`,
  },
  {
    tool: 'awesome_bot',
    kind: 'lint',
    keywords: ['> Links'],
    headline: /^> Links$/,
    heading: /^Issues :-\($/,
    sequel: { pattern: /^ +\d+\. (?:\[L0*(?<line>\d+)\] +)?(?<message>.+)/, within: 4 },
    body: /^ +\S|^> Dupes$/,
  },
  {
    // It builds on past even an ERROR, unless it is run with -W.
    tool: 'sphinx',
    kind: 'lint',
    keywords: [': WARNING: ', ': ERROR: ', ': CRITICAL: '],
    headline: pattern`^${file('rst|md|py|txt|ipynb')}:(?:docstring of [\w.]+:\d+|${LINE})?:? (?:WARNING|ERROR|CRITICAL): ${MESSAGE}`,
    defaultSeverity: 'warning',
    strictness: {
      keywords: ['build finished with problems', 'with warnings treated as errors'],
      pattern: /^build finished with problems|with warnings treated as errors/,
    },
  },
  {
    // With -W but not --keep-going
    tool: 'sphinx',
    kind: 'lint',
    keywords: ['Warning, treated as error:'],
    headline: /^Warning, treated as error:$/,
    sequel: { pattern: pattern`^(?:${ANY_FILE}:(?:${LINE}:)?)?${MESSAGE}`, within: 1 },
  },
  {
    tool: 'latex',
    kind: 'compile',
    keywords: ['! Undefined', '! LaTeX Error', '! Package ', '! Missing ', '! Extra ', '! Misplaced ', '! Too many '],
    headline: pattern`^! ${MESSAGE}`,
    sequel: { pattern: pattern`^l\.${LINE}(?: |$)`, within: 14 },
    body: INDENTED,
  },
  {
    // With -file-line-error
    tool: 'latex',
    kind: 'compile',
    keywords: ['.tex:'],
    headline: pattern`^${file('tex')}:${LINE}: ${MESSAGE}`,
    sequel: { pattern: /^l\.\d+(?: |$)/, within: 14 },
    body: INDENTED,
  },
]
