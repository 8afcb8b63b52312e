import type { LogRecord } from '../../records/record.js'
import { PatternSet } from '../pattern-set.js'
import { RUNNERS } from './runners/index.js'

/** A line for which `mayShowRetriedTest` holds has one of these. */
export const RETRIED_TEST_KEYWORDS = [
  'flak',
  '(re-run ',
  '(retry x',
  ' try ',
  'rerun',
  'failed',
  '***',
  '.Subprocess',
  '.Child',
]

const PYTEST_RERUN = /\bRERUN\b/
const PATTERNS = new PatternSet([
  PYTEST_RERUN,
  ...RUNNERS.flatMap(({ passedOnRetry = [], summaries = [], repeatsOnRetry, reports }) => [
    passedOnRetry,
    summaries.filter(({ ofFlakyTests }) => ofFlakyTests).map(({ heading }) => heading),
    // Such a runner has no word for a retry, so any failure may have had one.
    repeatsOnRetry ? reports.map(({ heading }) => heading) : [],
  ]).flat(),
])

/** Whether the runners' readers may find that a test passed on a retry, going by this line alone. */
export function mayShowRetriedTest({ unlabelled }: LogRecord): boolean {
  return PATTERNS.test(unlabelled)
}
