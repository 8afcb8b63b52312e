import type { TestAddress } from '../address.js'
import { firstCapture, type ReportDraft, type ReportForm, type Runner } from '../runner.js'

/** The frames that show a test to have been started by a suite, and not by another test's code. */
const IN_A_SUITE = /^(?:at )?(?:async )?(?:Suite\.|(?:Array\.map \(<anonymous>\)|Promise\.all \(index \d+\))(?: \{)?$)/
export const UNCAUGHT = /^(?:# )?(?<message>\w*Error\b.*: .+)/
const IN_A_TEST = /^(?:at )?(?:async )?TestContext\.test \(node:/

/** Where a report says that a test is declared, and how it was started. */
export function declaredAt(place: string | undefined, body: readonly string[]): TestAddress {
  const [, file, line] = /^(.+):(\d+):\d+$/.exec(place ?? '') ?? []
  const isInSuite = body.some((text) => IN_A_SUITE.test(text)) && !body.some((text) => IN_A_TEST.test(text))
  return {
    ...(file !== undefined && { file, line: Number(line) }),
    ...(body.length > 0 && { needsParent: !isInSuite }),
  }
}

/** From Node 22 on, a filter may name the suites too, and so tell namesakes apart. */
export function nestedIn(parents: readonly string[], name: string, isRecent: boolean): TestAddress {
  if (parents.length === 0) return {}
  return isRecent ? { parents, selector: [...parents, name].join(' ') } : { parents }
}

function failsOnlyAsParent({ body, hasFailedChild }: ReportDraft): boolean {
  return body.length === 0 ? hasFailedChild : /^'\d+ subtests? failed'$/.test(body[0] ?? '')
}

const RESULT: ReportForm = {
  heading: /^ *✖ (?<name>.+) \([\d.]+ms\)$/,
  indented: true,
  // The closing list leaves out the suites, so the duration is all that tells namesakes apart.
  id: ({ heading }) => heading.unlabelled.trim(),
}

/** The `spec` reporter. The TAP reporter is read as TAP. */
export const nodeTest: Runner = {
  tool: 'node:test',
  keywords: ['✖ ', '▶ '],
  group: /^ *▶ (?<name>.+)/,
  reports: [
    // A file that crashed has its error above it.
    { ...RESULT, precededBy: /^Node\.js v\d/, lead: /^(?! *[✔✖▶] )/, leadsBackTo: UNCAUGHT, key: [UNCAUGHT] },
    {
      ...RESULT,
      lead: /^test at .+:\d+/,
      name: (draft) => (failsOnlyAsParent(draft) ? undefined : draft.name),
      // Before Node 22, the error is also printed where the test ran.
      address: ({ name, lead, body, parents }) => ({
        ...declaredAt(firstCapture(lead, /^test at (.+)/), body),
        ...nestedIn(parents, name, body.length === 0),
      }),
    },
  ],
  listings: [/^ *(?:▶ |[✔✖﹣⚠] .* \([\d.]+ms\)(?: # .*)?$)/],
}
