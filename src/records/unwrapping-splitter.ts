import { NEWLINE } from '../basics/bytes.js'
import type { Content, Envelope } from './envelopes.js'
import type { RecordSpans } from './spans.js'
import type { Splitter } from './splitter.js'

/** A longer line is read with its envelope on, and pieces are joined only up to this length. */
const MAX_LINE = 1024 * 1024
const MAX_CHANNELS = 2
const STAMPED = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,18}Z /

interface Message extends Content {
  /** The line of the file on which it begins. */
  readonly line: number
}

/** Splits what a log collector wrapped as if the program had printed it, but with the line numbers of the file. */
export class UnwrappingSplitter {
  private readonly partials = new Map<string | undefined, Message>()
  private unread: Buffer = Buffer.alloc(0)
  private line: number

  constructor(
    private readonly envelope: Envelope,
    private readonly splitter: Splitter,
  ) {
    this.line = splitter.line
  }

  split(chunks: readonly Uint8Array[], isLast: boolean): RecordSpans {
    const bytes = Buffer.concat([this.unread, ...chunks])
    const messages: Message[] = []
    let start = 0
    while (start < bytes.length) {
      const newline = bytes.indexOf(NEWLINE, start)
      const end = Math.min(newline < 0 ? bytes.length : newline, start + MAX_LINE)
      if (end === bytes.length && !isLast) break
      this.unwrap(bytes.toString('utf8', start, end), messages)
      if (end === newline) this.line++
      start = end === newline ? end + 1 : end
    }
    this.unread = bytes.subarray(start)
    if (isLast) messages.push(...this.partials.values())
    return this.splitMessages(messages)
  }

  private unwrap(line: string, messages: Message[]): void {
    const bare = line.slice(line.startsWith('\uFEFF') ? 1 : 0, line.endsWith('\r') ? -1 : undefined)
    const { text, timestamp, channel, isPartial } = this.envelope(bare) ?? { text: bare }
    const begun = this.partials.get(channel)
    const message = begun?.text
      ? { ...begun, text: begun.text + text }
      : { text, timestamp: timestamp ?? begun?.timestamp, line: this.line }
    if (begun) this.partials.delete(channel)
    const waits = isPartial && message.text.length < MAX_LINE && this.partials.size < MAX_CHANNELS
    if (waits) this.partials.set(channel, message)
    else messages.push(message)
  }

  private splitMessages(messages: readonly Message[]): RecordSpans {
    const texts: string[] = []
    const fileLines: number[] = []
    for (const { text, timestamp, line } of messages) {
      for (const part of text.includes('\n') ? text.split('\n') : [text]) {
        texts.push(timestamp === undefined || STAMPED.test(part) ? `${part}\n` : `${timestamp} ${part}\n`)
        fileLines.push(line)
      }
    }
    const firstLine = this.splitter.line
    const spans = this.splitter.split([Buffer.from(texts.join(''))], false)
    spans.renumber((line) => fileLines[line - firstLine] ?? 0)
    return spans
  }
}
