import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import { timeOfDate, type ClusterEvent } from './event.js'
import { mappingAround, nestedScalar, scalarOf } from './mapping.js'

const INDENTED_ANCHOR = /^\s*(?:- )?"?(?:involvedObject|regarding)"?:/
const COMPACT_ANCHOR = /"(?:involvedObject|regarding)": ?\{/
const TIME_KEYS = ['lastTimestamp', 'deprecatedLastTimestamp', 'eventTime', 'firstTimestamp']
const MESSAGE_KEY = /^\s*(?:- )?"?(?:message|note)"?: /

/** Kubernetes events as JSON or YAML, from the core API or from events.k8s.io. */
export const eventDocuments: Format = {
  keywords: ['involvedObject', 'regarding', 'note:', '"note":'],
  open: (outline) => new EventDocumentReader(outline),
}

class EventDocumentReader implements Reader {
  private readUpTo = -1

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    if (record.index <= this.readUpTo) return
    // In events.k8s.io the message precedes its object, and must not be taken for loose text meanwhile.
    if (INDENTED_ANCHOR.test(record.text) || MESSAGE_KEY.test(record.text)) this.readIndented(record)
    else if (COMPACT_ANCHOR.test(record.text)) this.readCompact(record)
  }

  quotes(record: LogRecord): boolean {
    return record.index <= this.readUpTo
  }

  private readIndented(anchor: LogRecord): void {
    const fields = mappingAround(anchor)
    const object = fields.get('involvedObject') ?? fields.get('regarding')
    const message = fields.get('message') ?? fields.get('note')
    if (!object || !message) return
    this.readUpTo = [...fields.values()].at(-1)?.records.at(-1)?.index ?? anchor.index
    const [first, last = first] = [message.records[0], message.records.at(-1)]
    this.emit(first, last, (key, nested) => {
      if (key === 'message') return scalarOf(message)
      return nested ? nestedScalar(key === 'object' ? object : fields.get(key), nested) : scalarOf(fields.get(key))
    })
  }

  private readCompact(record: LogRecord): void {
    for (const event of eventObjectsIn(record.text)) {
      this.readUpTo = record.index
      const named: JsonObject = { ...event, object: event.involvedObject ?? event.regarding }
      named.message ??= event.note
      this.emit(record, record, (key, nested) => {
        const field = named[key]
        const value = nested && isObject(field) ? field[nested] : field
        return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
      })
    }
  }

  private emit(first: LogRecord, last: LogRecord, get: Getter): void {
    const event: ClusterEvent = {
      object: {
        kind: get('object', 'kind')?.toLowerCase() ?? 'pod',
        name: get('object', 'name') ?? '',
        namespace: get('object', 'namespace') ?? '',
      },
      reason: get('reason') ?? '',
      message: get('message') ?? '',
      count: Number(get('series', 'count') ?? get('count') ?? get('deprecatedCount')) || 1,
      time: timeOfDate(get('series', 'lastObservedTime') ?? TIME_KEYS.map((key) => get(key)).find(Boolean) ?? ''),
      first,
      last,
    }
    this.outline.observer.clusterEvent(event)
  }
}

type JsonObject = Record<string, unknown>
type Getter = (key: string, nested?: string) => string | undefined

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null
}

/** The record may hold only a stretch of a longer document, so its objects are found by their braces. */
function* eventObjectsIn(text: string): Generator<JsonObject> {
  const open: { start: number; isEvent: boolean }[] = []
  for (const { 0: token, index } of text.matchAll(/[{}]|"(?:[^"\\]|\\.)*"?/g)) {
    const innermost = open.at(-1)
    if (token === '{') open.push({ start: index, isEvent: false })
    else if (innermost && (token === '"involvedObject"' || token === '"regarding"')) innermost.isEvent = true
    else if (token === '}' && open.pop()?.isEvent && innermost) yield* parsed(text.slice(innermost.start, index + 1))
  }
}

function parsed(json: string): JsonObject[] {
  try {
    return [JSON.parse(json) as unknown].filter(isObject)
  } catch {
    return []
  }
}
