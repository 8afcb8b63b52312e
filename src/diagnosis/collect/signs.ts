import { keywordsOf, KeywordTable, type HasKeywords } from '../../records/keywords.js'
import { following, preceding, type LogRecord } from '../../records/record.js'
import { matchIn } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import { endsStep } from '../../structure/ci/actions.js'
import { remarks } from '../../structure/classify/remarks.js'
import type { Region } from '../../structure/region.js'
import { mayShowRetriedTest, RETRIED_TEST_KEYWORDS } from '../../structure/tests/retries.js'
import { RUNTIMES } from '../../structure/traces/reader.js'

/** Shows, in one record, that a step which passed may still hold something to report. */
export interface Sign extends HasKeywords {
  isAt(record: LogRecord, step: Region): boolean
}

/** The analysers make their findings of these, in any step. */
const OF_ANALYSERS = /^(?:auth\.unauthorized$|k8s\.|tls\.)/
/** A crash is looked for only so near to the end of a step. */
const LAST_RECORDS = 200

const RETRIED_TEST: Sign = { keywords: RETRIED_TEST_KEYWORDS, isAt: mayShowRetriedTest }

// Python does not say that it was a key pair which it could not load, so no rule can.
const LOADS_CERTIFICATE: Sign = { keywords: ['.load_cert_chain(', '.load_verify_locations('], isAt: () => true }

// An action that crashes seems to have passed until its trace is read.
const CRASH: Sign = {
  keywords: keywordsOf(RUNTIMES.entries),
  isAt: (record, step) =>
    step.end - record.index <= LAST_RECORDS &&
    RUNTIMES.select(record.keywords).some((runtime) => {
      const trace = runtime.traceAt(record, record.unlabelled)
      return trace?.isFatal === true && endsStep(trace.last.index, step.end)
    }),
}

export function signsFor(rules: readonly Rule[]): Sign[] {
  const table = new KeywordTable(rules)
  const isMatched = (record: LogRecord): boolean => matchIn(record, table.select(record.keywords)) !== undefined
  const retriedError: Sign = {
    keywords: ['retr', 'again in', 'tries remaining', 'attempt', 'try '],
    isAt: (record) =>
      remarks(record.text, 'retries') && [record, ...preceding(record, 2), ...following(record, 1)].some(isMatched),
  }
  const alwaysWanted = rules
    .filter(({ isCustom = false, cause }) => isCustom || OF_ANALYSERS.test(cause))
    .map((rule): Sign => ({ keywords: rule.keywords, isAt: (record) => matchIn(record, [rule]) !== undefined }))
  return [...alwaysWanted, LOADS_CERTIFICATE, retriedError, RETRIED_TEST, CRASH]
}
