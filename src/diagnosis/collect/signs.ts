import { keywordsOf, KeywordTable, type HasKeywords } from '../../records/keywords.js'
import { following, preceding, type LogRecord } from '../../records/record.js'
import { matchIn } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import { remarks } from '../../structure/classify/remarks.js'
import { mayShowRetriedTest, RETRIED_TEST_KEYWORDS } from '../../structure/tests/retries.js'
import { RUNTIMES } from '../../structure/traces/reader.js'
import { ANALYSERS } from '../analysers/index.js'

/** Shows, in one record, that a step may hold something to report even if it passed. */
export interface Sign extends HasKeywords {
  readonly isAt: (record: LogRecord) => boolean
  /** Later steps may show how it ended, so they are wanted too. */
  readonly isFollowed: boolean
}

const RETRIED_TEST: Sign = { keywords: RETRIED_TEST_KEYWORDS, isAt: mayShowRetriedTest, isFollowed: false }

// An action that crashes seems to have passed, and a later step may print the log of a server that did.
const CRASH: Sign = {
  keywords: keywordsOf(RUNTIMES.entries),
  isAt: (record) => RUNTIMES.select(record.keywords).some((each) => each.traceAt(record, record.unlabelled)?.isFatal),
  isFollowed: false,
}

export function signsFor(rules: readonly Rule[]): Sign[] {
  const ofAnalysers = ANALYSERS.flatMap(({ keywords }) =>
    keywords ? { keywords, isAt: () => true, isFollowed: false } : [],
  )
  return [...rules.flatMap(signOf), ...ofAnalysers, CRASH, RETRIED_TEST, retriedError(new KeywordTable(rules))]
}

function signOf(rule: Rule): Sign | [] {
  const { keywords, cause, strength, isCustom } = rule
  const isFollowed = ANALYSERS.some(({ causes }) => causes.test(cause))
  const isAt = (record: LogRecord): boolean => matchIn(record, [rule]) !== undefined
  return isFollowed || isCustom || strength === 'decisive' ? { keywords, isAt, isFollowed } : []
}

function retriedError(rules: KeywordTable<Rule>): Sign {
  const isMatched = (record: LogRecord): boolean => matchIn(record, rules.select(record.keywords)) !== undefined
  return {
    keywords: ['retry', 'will retr', 'be retr', 'again in', 'tries remaining', 'attempt', 'try '],
    isAt: (record) =>
      remarks(record.text, 'retries') && [record, ...preceding(record, 2), ...following(record, 1)].some(isMatched),
    isFollowed: false,
  }
}
