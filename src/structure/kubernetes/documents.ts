import { following, preceding, REACH, type LogRecord } from '../../records/record.js'
import { parsedFormat, type Parsed, type Parser } from '../reader.js'
import { compactObjectsIn } from './compact.js'
import { containerOutputIn, eventsIn, isBuiltIn, kindByShape } from './document-events.js'
import { beginsItem, EntryTree, keyDepthOf, textIn, type Entry } from './entries.js'
import type { ClusterEvent } from './event.js'

// In events.k8s.io the message precedes its object, and must not be taken for loose text meanwhile.
const INDENTED_ANCHOR = /^ *(?:- )?"?(?:metadata|involvedObject|regarding|note)"?:/
/** Any other line that is no deeper than these ends an object, be it a list's `items` or another program's output. */
const OWN_KEY =
  /^ *(?:- )?"?(?:apiVersion|kind|metadata|spec|status|action|count|\w+Time(?:stamp)?|involvedObject|message|note|reason|regarding|related|(?:reporting|deprecated)\w+|series|source|type)"?:|^ *[}\]],?$/
const FARTHEST_START = 150
/** So few records part two objects of one list. */
const LIST_GAP = 3

/** Kubernetes objects and events as JSON or YAML: alone, in lists, and in `kubectl cluster-info dump`. */
export const documents = parsedFormat(
  [
    ...['metadata:', '"metadata":', 'involvedObject', 'regarding', 'note:', '"note":'],
    // These wake it again within an object that is longer than its reach.
    ...['imagePullPolicy', 'lastTransitionTime'],
  ],
  () => new DocumentParser(),
)

class DocumentParser implements Parser {
  private open: { readonly tree: EntryTree; readonly depth: number } | undefined
  private latest: { readonly last: LogRecord } | undefined
  private quoted: (index: number) => boolean = () => false
  /** The items of a typed list, such as a `PodList`, do not give their kind. */
  private kindOfList = ''
  private listing = 0

  parse(record: LogRecord): Parsed | undefined {
    if (this.open) {
      const events = this.readOn(record)
      if (this.isRead(record) || !INDENTED_ANCHOR.test(record.text)) return { events }
      return { events: [...events, ...this.begin(record)] }
    }
    if (this.isRead(record)) return undefined
    if (INDENTED_ANCHOR.test(record.text)) return { events: this.begin(record) }
    const objects = compactObjectsIn(record)
    return objects.length > 0 ? { events: this.readCompact(objects) } : undefined
  }

  quotes(record: LogRecord): boolean {
    return this.isRead(record) && this.quoted(record.index)
  }

  private isRead({ index }: LogRecord): boolean {
    return index <= (this.latest?.last.index ?? -1)
  }

  private begin(anchor: LogRecord): ClusterEvent[] {
    const depth = keyDepthOf(anchor.text)
    let first = anchor
    for (const record of preceding(anchor, FARTHEST_START)) {
      const own = keyDepthOf(record.text)
      if (beginsItem(first.text, depth) || this.isRead(record) || !belongs(record.text, own, depth)) break
      if (own === depth) first = record
    }
    const tree = new EntryTree(first)
    this.open = { tree, depth }
    this.follow(tree)
    return this.readOn(anchor)
  }

  /** Reads what is in reach of the open object, and gives its events if that was all of it. */
  private readOn(record: LogRecord): ClusterEvent[] {
    if (!this.open) return []
    const { tree, depth } = this.open
    const { last } = tree
    // What has gone out of reach since is left out.
    const isInReach = record.index - last.index <= REACH.behind
    for (const next of following(isInReach ? last : ([...preceding(record)].at(-1) ?? record), Infinity)) {
      const own = keyDepthOf(next.text)
      if ((own === depth && beginsItem(next.text, own)) || !belongs(next.text, own, depth)) break
      tree.add(next, own)
    }

    const root = tree.root()
    const kind = textIn(root, 'kind') ?? (beginsItem(tree.first.text, depth) ? kindByShape(root) : this.kindOfList)
    if (kind.endsWith('List')) this.kindOfList = kind.slice(0, -'List'.length)
    this.quoted = () => isBuiltIn(root, kind)
    if (tree.last.index >= record.index + REACH.ahead) return []
    this.open = undefined
    const events = eventsIn(root, kind, this.listing)
    const output = containerOutputIn(root)
    this.quoted = isBuiltIn(root, kind)
      ? (index) => !output.some((each) => spans(each, index))
      : (index) => events.some((each) => each.message !== '' && spans(each, index))
    return events
  }

  private readCompact(objects: readonly Entry[]): ClusterEvent[] {
    const kindOf = (object: Entry): string => textIn(object, 'kind') ?? kindByShape(object)
    const isAllRead = objects.every((each) => isBuiltIn(each, kindOf(each)) && containerOutputIn(each).length === 0)
    this.quoted = () => isAllRead
    return objects.flatMap((object) => {
      this.follow(object)
      return eventsIn(object, kindOf(object), this.listing)
    })
  }

  private follow(object: Pick<Entry, 'first' | 'last'>): void {
    if (object.first.index - (this.latest?.last.index ?? -Infinity) > LIST_GAP) this.listing = object.first.index
    this.latest = object
  }
}

function spans({ first, last }: Pick<Entry, 'first' | 'last'>, index: number): boolean {
  return first.index <= index && index <= last.index
}

function belongs(text: string, ownDepth: number, depth: number): boolean {
  return text === '' || ownDepth > depth || (ownDepth === depth && OWN_KEY.test(text))
}
