import { excerptOf } from '../../records/excerpt.js'
import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import type { FailureReport } from '../failure.js'
import { parsedFormat } from '../reader.js'
import { errorFirst } from './error-first.js'
import { TRACE_FORMS } from './forms.js'
import { python, pythonFault } from './python.js'
import type { Trace } from './trace.js'

export const RUNTIMES = new KeywordTable([python, errorFirst(pythonFault), ...TRACE_FORMS.map(errorFirst)])

/** Stack traces, each with its chain of causes as one failure. */
export const traces = parsedFormat(keywordsOf(RUNTIMES.entries), (outline) => {
  let frames: ReadonlySet<number> = new Set()
  return {
    parse: (record) => {
      if (outline.failureAt(record)) return undefined
      for (const runtime of RUNTIMES.select(record.keywords)) {
        const trace = runtime.traceAt(record, record.unlabelled)
        if (!trace) continue
        frames = trace.frames
        return { failures: [reportOf(trace, runtime.name)] }
      }
      return undefined
    },
    quotes: ({ index }) => frames.has(index),
  }
})

function reportOf({ first, last, lastShown, key, message, locations, isFatal }: Trace, tool: string): FailureReport {
  return {
    kind: isFatal ? 'crash' : 'trace',
    tool,
    name: '',
    message: message.trim(),
    excerpt: excerptOf(key, first, lastShown ?? last),
    start: first.index,
    end: last.index,
    locations,
  }
}
