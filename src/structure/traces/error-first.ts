import { following, preceding, type LogRecord } from '../../records/record.js'
import type { Location } from '../failure.js'
import { locationsIn } from '../frames.js'
import type { Runtime, Trace } from './trace.js'

/** How a runtime that prints an error above its frames does so. */
export interface TraceForm extends Pick<Runtime, 'name' | 'keywords'> {
  /** Captures the `message`; where it does not, the next line is the message. */
  readonly headline: RegExp
  /** The line above is the message instead. */
  readonly isMessageAbove?: boolean
  readonly frame: RegExp
  /** How many lines of any shape may stand between an error and its frames. */
  readonly messageLines: number
  /** The headline is proof enough, so frames may be missing. */
  readonly mayLackFrames?: boolean
  /** Opens the error that caused the one above, and captures its `message`. */
  readonly cause?: RegExp
  /** That message is wrapped over several lines of one form. */
  readonly isCauseWrapped?: boolean
  /** Other lines that belong. */
  readonly filler?: RegExp
  /** Comes right after the trace, and so shows where a message of several lines ends. */
  readonly signOff?: RegExp
  /** Opens a stack. Only the first is shown: the others are those of bystanders. */
  readonly thread?: RegExp
  /** Found in a trace that ended its process. */
  readonly fatal?: RegExp
  /** Where the trace begins, if the runtime shows the throwing line above an error that nothing caught. */
  readonly throwSiteOf?: (headline: LogRecord) => LogRecord | undefined
  readonly locate?: (texts: readonly string[]) => Location[]
}

/** One error of a chain, with the texts from it up to the next. */
interface Link {
  key: LogRecord
  message: string | undefined
  readonly texts: string[]
}

const MAX_WRAPPED_LINES = 5
const WRAP_WIDTH = { min: 100, max: 120 }
const MAX_BLANKS = 2
const MAX_LINKS_LOCATED = 10

export function errorFirst(form: TraceForm): Runtime {
  return {
    name: form.name,
    keywords: form.keywords,
    traceAt: (record, text) => {
      const match = form.headline.exec(text)
      if (!match) return undefined
      const above = form.isMessageAbove ? messageAbove(record) : undefined
      const link = { key: above ?? record, message: above?.text ?? match.groups?.message, texts: [text] }
      return new Walk(form, record, link).trace()
    },
  }
}

/** The console wraps a long message, so its first line is the farthest of the full ones above. */
function messageAbove(headline: LogRecord): LogRecord | undefined {
  const [last, ...higher] = preceding(headline, MAX_WRAPPED_LINES)
  const unwrapped = higher.findIndex(({ text }) => text.length < WRAP_WIDTH.min || text.length > WRAP_WIDTH.max)
  return higher.slice(0, unwrapped < 0 ? undefined : unwrapped).at(-1) ?? last
}

/** Follows one trace down from its headline. */
class Walk {
  private readonly outerLinks: Link[] = []
  private readonly frames = new Set<number>()
  private last: LogRecord
  private lastShown: LogRecord | undefined
  private lastMessageLine: LogRecord | undefined
  private threads = 0
  private blanks = 0
  private messageLinesLeft: number

  constructor(
    private readonly form: TraceForm,
    private readonly headline: LogRecord,
    private link: Link,
  ) {
    this.last = headline
    this.messageLinesLeft = form.messageLines
  }

  trace(): Trace | undefined {
    const { form, headline, frames } = this
    for (const record of following(headline)) if (!this.take(record, record.unlabelled)) break
    if (frames.size === 0 && !form.mayLackFrames) return undefined

    const throwSite = form.throwSiteOf?.(headline)
    const links = [this.link, ...this.outerLinks.toReversed()]
    const locate = form.locate ?? locationsIn
    const isFatal = (text: string): boolean => form.fatal?.test(text) ?? false
    return {
      first: throwSite ?? (form.isMessageAbove ? this.link.key : headline),
      last: this.last,
      lastShown: this.lastShown,
      key: this.link.key,
      message: this.link.message ?? headline.text,
      locations: [...links.slice(0, MAX_LINKS_LOCATED).map(({ texts }) => texts), [throwSite?.text ?? '']].flatMap(
        (texts) => locate(texts),
      ),
      frames,
      isFatal: throwSite !== undefined || links.some(({ texts }) => texts.some(isFatal)),
    }
  }

  /** Whether the trace may go on past the record. */
  private take(record: LogRecord, text: string): boolean {
    if (text === '') return ++this.blanks <= MAX_BLANKS
    this.blanks = 0
    const { form } = this
    if (form.signOff?.test(text)) {
      this.last = this.lastMessageLine?.next() === record ? this.lastMessageLine : this.last
      return false
    }
    const cause = form.cause?.exec(text)
    if (cause && form.isCauseWrapped && this.outerLinks.length > 0) {
      this.link.message = `${this.link.message ?? ''} ${cause.groups?.message ?? ''}`
    } else if (cause) {
      this.outerLinks.push(this.link)
      this.link = { key: record, message: cause.groups?.message, texts: [] }
      this.messageLinesLeft = form.messageLines
    } else if (form.thread?.test(text)) {
      if (++this.threads === 2) this.lastShown = this.last
    } else if (form.frame.test(text)) {
      this.frames.add(record.index)
      this.messageLinesLeft = 0
    } else if (!form.filler?.test(text)) {
      return this.takeMessageLine(record, text)
    }
    if (this.threads < 2) this.link.texts.push(text)
    this.last = record
    return true
  }

  // Such a line belongs only if frames follow it. A second headline means that they are its, not ours.
  private takeMessageLine(record: LogRecord, text: string): boolean {
    if (this.messageLinesLeft-- <= 0 || this.form.headline.test(text)) return false
    this.lastMessageLine = record
    if (this.link.message === undefined) {
      this.link.message = text
      this.link.key = this.last = record
    }
    return true
  }
}
