import type { LogRecord } from '../../records/record.js'
import { parsedFormat } from '../reader.js'
import { timeOfAge, timeOfDate, type ClusterEvent } from './event.js'
import { EVENT_TYPES, eventParser, kindReportedBy, TYPE_AND_REASON, WHEN } from './rows.js'

// Its groups have no names, which would take longer than the match. Tables of events run to millions of rows.
const GET_EVENTS = new RegExp(
  String.raw`^\s*(?:([a-z][a-z0-9-]*)\s+)?(?:(?:${WHEN}|(\d{4}-\S+Z))\s+)?${TYPE_AND_REASON}\s+([A-Za-z.]+)/(\S+)\s+`,
)
const E2E_FRAMEWORK =
  /\bAt (?<date>\d{4}-\d\d-\d\d [\d:.]+ \+0000) UTC - event for (?<name>\S+): \{(?<from>[\w./-]{0,100})[^}]{0,300}\} (?<reason>\w+): (?<message>.*)/
/** With `-o custom-columns`, only the scheduler's events can be told by their messages. */
const CUSTOM_COLUMNS =
  /(?:^|\s)(?:pod\/)?(?<name>[a-z][a-z0-9.]{0,62}-[a-z0-9.-]{1,200})\s+(?:(?:Normal|Warning)\s+)?(?<reason>FailedScheduling|Scheduled)\s+(?<message>(?:0\/\d+ nodes|Successfully assigned) .*)/
/** What `-o wide` adds after the message: when it was first seen, its count and its name. It is matched from the end. */
const WIDE_COLUMNS = /(?<=( {2}\S{1,20} {2,40}\d+ {2,40}\S{1,253}\.[0-9a-f]+))/y
const GET_PODS =
  /^\s*(?:(?<namespace>[a-z][a-z0-9-]*) +)?(?:pod\/)?(?<name>[a-z0-9][a-z0-9.-]*) +(?<ready>\d+)\/(?<wanted>\d+) +(?<message>(?:Init:)?(?<reason>[A-Z]\w+)) +\d+ /
const PENDING_CLAIM =
  /^(?:(?<namespace>[a-z][a-z0-9-]*) +)?(?:persistentvolumeclaim\/)?(?<name>[a-z0-9][a-z0-9.-]*) +Pending {20,}(?:(?<storageClass>[a-z][a-z0-9.-]*) +)?(?:<unset> +)?\d/
const HEADER = 'LAST SEEN'

/** Events and states, one a row: `kubectl get events`, `get pods`, `get pvc`, and the e2e framework's dump. */
export const eventRows = parsedFormat(
  [
    ...EVENT_TYPES,
    ...['event for ', 'BackOff ', 'ErrImage', 'OOMKilled ', 'Evicted ', 'ConfigError ', ' Running  ', ' Completed  '],
    ...['SchedulingGated', 'FailedScheduling ', 'Successfully assigned ', ' OutOf', ' Pending  ', HEADER],
  ],
  () => {
    let listing = 0
    return eventParser((record) => {
      if (record.keywords.has(HEADER) && record.text.includes(HEADER)) listing = record.index
      return eventOf(record, listing) ?? pendingClaimIn(record)
    })
  },
)

function eventOf(record: LogRecord, listing: number): ClusterEvent | undefined {
  const { text } = record
  const row = eventRowIn(text) ?? (E2E_FRAMEWORK.exec(text) ?? GET_PODS.exec(text) ?? CUSTOM_COLUMNS.exec(text))?.groups
  if (!row) return undefined
  const { kind = kindReportedBy(row.from), name = '', namespace = '', reason = '', message = '' } = row
  const isState = row.ready !== undefined
  return {
    object: { kind: kind.toLowerCase(), name, namespace },
    reason: reason === 'Running' && row.ready === row.wanted ? 'Ready' : reason,
    message: withoutWideColumns(message),
    count: Number(row.count ?? 1),
    isState,
    listing: isState ? record.index : listing,
    time: row.age === undefined ? timeOfDate(row.date ?? record.timestamp) : timeOfAge(row.age),
    first: record,
    last: record,
  }
}

function eventRowIn(text: string): Partial<Record<string, string>> | undefined {
  const row = GET_EVENTS.exec(text)
  if (!row) return undefined
  const { 0: columns, 1: namespace, 2: age, 3: count, 4: date, 5: reason, 6: kind, 7: name } = row
  return { namespace, age, count, date, reason, kind, name, message: text.slice(columns.length) }
}

function withoutWideColumns(message: string): string {
  WIDE_COLUMNS.lastIndex = message.length
  const columns = WIDE_COLUMNS.exec(message)?.[1]
  return columns === undefined ? message : message.slice(0, -columns.length).trimEnd()
}

function pendingClaimIn(record: LogRecord): ClusterEvent | undefined {
  const { name, namespace = '', storageClass } = PENDING_CLAIM.exec(record.text)?.groups ?? {}
  if (name === undefined) return undefined
  const place = { listing: record.index, first: record, last: record }
  const object = { kind: 'persistentvolumeclaim', name, namespace }
  return {
    object,
    reason: '',
    message: '',
    facts: { storageClass },
    isState: true,
    count: 1,
    time: undefined,
    ...place,
  }
}
