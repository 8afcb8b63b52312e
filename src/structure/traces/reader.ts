import { excerptOf } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { unlabelled } from '../labels.js'
import type { FailureReport } from '../failure.js'
import type { Format } from '../reader.js'
import { errorFirst } from './error-first.js'
import { FORMS } from './forms.js'
import { python, pythonFault } from './python.js'
import type { Trace } from './trace.js'

const RUNTIMES = new KeywordTable([python, errorFirst(pythonFault), ...FORMS.map(errorFirst)])

/** Stack traces, each with its chain of causes as one failure. */
export const traces: Format = {
  keywords: keywordsOf(RUNTIMES.entries),
  open: (outline) => {
    let frames: ReadonlySet<number> = new Set()
    return {
      read: (record) => {
        if (outline.failureAt(record)) return
        const text = unlabelled(record)
        for (const runtime of RUNTIMES.select(record.keywords)) {
          const trace = runtime.traceAt(record, text)
          if (!trace) continue
          frames = trace.frames
          outline.addFailure(reportOf(trace, runtime.name), record)
          return
        }
      },
      quotes: ({ index }: LogRecord) => frames.has(index),
    }
  },
}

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
