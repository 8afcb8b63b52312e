import { findAmong, following, preceding, type LogRecord } from '../../records/record.js'
import { parsedFormat } from '../reader.js'
import { factsDescribed, kindDescribed } from './described-facts.js'
import { EntryTree, textIn } from './entries.js'
import { timeOfAge, type ClusterEvent, type ClusterObject } from './event.js'
import type { ObjectFacts } from './facts.js'
import { EVENT_TYPES, eventParser, kindReportedBy, TYPE_AND_REASON, WHEN } from './rows.js'

const NAME = /^Name: +\S+$/
const PART_OF_DESCRIPTION = /^(?!Name:|Events:)(?:[A-Z][\w -]{0,60}:| |$)/
const EVENT = new RegExp(String.raw`^\s*${TYPE_AND_REASON}\s+${WHEN}\s+(?:([a-z][\w./-]+(?:, \S+)?)\s+)?(.*)`)
const REASON = /^ *Reason: +(?!Error$|Completed$)([A-Z]\w+)$/
const STATE = /^ *(?:State|Last State|Status): /
const CONTAINER = /^ {2}([a-z0-9][\w-]*):$/
const POD_HAS_NO_NODE = /^ {2}PodScheduled +False ?$/
const POD_IS_READY = /^ {2}Ready +True$/

interface Description extends Partial<ClusterObject> {
  readonly listing: number
  readonly facts: ObjectFacts
}

type Said = Pick<ClusterEvent, 'reason' | 'message'> &
  Partial<Pick<ClusterEvent, 'count' | 'time' | 'last' | 'isState'>>

/** `kubectl describe`: an object's facts, the states of a pod's containers, its conditions, and its events. */
export const describeOutput = parsedFormat(
  [...EVENT_TYPES, 'Name:  ', 'Reason:  ', '  Ready  ', 'PodScheduled  '],
  () => {
    let described: Description | undefined
    return eventParser((record) => {
      const isHeading = NAME.test(record.text)
      if (isHeading) described = descriptionAt(record)
      const row = EVENT.exec(record.text)
      const said = isHeading
        ? { reason: '', message: '', facts: described?.facts }
        : row
          ? eventIn(row)
          : stateIn(record)
      if (!said || (isHeading && !described?.kind)) return undefined
      const { kind = kindReportedBy(row?.[4]), name = '', namespace = '', listing = 0 } = described ?? {}
      const place = { listing: row ? listing : record.index, first: record, last: record }
      return { object: { kind, name, namespace }, count: 1, time: timeOfAge('0s'), isState: true, ...place, ...said }
    })
  },
)

function descriptionAt(heading: LogRecord): Description {
  const tree = new EntryTree(heading)
  for (const record of following(heading)) {
    if (!PART_OF_DESCRIPTION.test(record.text)) break
    tree.add(record)
  }
  const root = tree.root()
  const kind = kindDescribed(root)
  const [name, namespace] = [textIn(root, 'Name'), textIn(root, 'Namespace')]
  return { kind, name, namespace, listing: heading.index, facts: factsDescribed(root, kind ?? '') }
}

function eventIn([, reason = '', age = '', count = '1', , message = '']: RegExpExecArray): Said {
  return { reason, message, count: Number(count), time: timeOfAge(age), isState: false }
}

function stateIn(record: LogRecord): Said | undefined {
  if (POD_IS_READY.test(record.text)) return { reason: 'Ready', message: '' }
  // With no events it does not say why, and it never shows a pod's scheduling gates.
  if (POD_HAS_NO_NODE.test(record.text) && findAmong(following(record), /^Events:/)?.text.endsWith('<none>'))
    return { reason: 'FailedScheduling', message: 'PodScheduled False', isState: false, time: undefined }
  const reason = REASON.exec(record.text)?.[1]
  if (reason === undefined || !STATE.test(record.previous()?.text ?? '')) return undefined

  // An eviction explains itself on the next line. A container's message is its own output, and is left to the rules.
  const [next] = following(record, 1)
  if (next?.text.startsWith('Message: ')) return { reason, message: next.text.replace(/^Message: +/, ''), last: next }
  const container = [...preceding(record, 60)].map(({ text }) => CONTAINER.exec(text)?.[1]).find(Boolean)
  return { reason, message: container === undefined ? '' : `container ${container}` }
}
