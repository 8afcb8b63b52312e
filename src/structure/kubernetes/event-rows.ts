import type { LogRecord } from '../../records/record.js'
import type { Outline } from '../outline.js'
import type { Format, Reader } from '../reader.js'
import { timeOfAge, timeOfDate, type ClusterEvent, type ClusterObject } from './event.js'

const WHEN = String.raw`(?<age>\d[\dsmhdy]*[smhdy]|<unknown>|<invalid>)(?: \(x(?<count>\d+) over \S+\))?`
const TYPE_AND_REASON = String.raw`(?:Normal|Warning)\s+(?<reason>[A-Z]\w+)`
const GET_EVENTS = new RegExp(
  String.raw`^\s*(?:(?<namespace>[a-z][a-z0-9-]*)\s+)?(?:(?:${WHEN}|(?<date>\d{4}-\S+Z))\s+)?${TYPE_AND_REASON}\s+(?<kind>[A-Za-z.]+)/(?<name>\S+)\s+(?<message>.*)`,
)
const DESCRIBE = new RegExp(
  String.raw`^\s*${TYPE_AND_REASON}\s+${WHEN}\s+(?:(?<from>[a-z][\w./-]+(?:, \S+)?)\s+)?(?<message>.*)`,
)
const E2E_FRAMEWORK =
  /\bAt (?<date>\d{4}-\d\d-\d\d [\d:.]+ \+0000) UTC - event for (?<name>\S+): \{(?<from>[\w./-]*)[^}]*\} (?<reason>\w+): (?<message>.*)/
const GET_PODS =
  /^\s*(?:(?<namespace>[a-z][a-z0-9-]*) +)?(?:pod\/)?(?<name>[a-z0-9][a-z0-9.-]*) +(?<ready>\d+)\/(?<wanted>\d+) +(?<message>(?:Init:)?(?<reason>[A-Z]\w+)) +\d+ /
const DESCRIBED = /^(Name|Namespace): +(\S+)$/
const CONTROLLER = /^(replicaset|statefulset|daemonset|deployment|job|cronjob)-controller$/

/** Kubernetes events and pod states, one a row: `kubectl get events`, `get pods`, `describe` and the e2e framework. */
export const eventRows: Format = {
  keywords: [
    ...['Normal ', 'Warning ', 'Normal\t', 'Warning\t', 'event for ', 'Name:  ', 'Namespace:  '],
    ...['BackOff ', 'ErrImage', 'OOMKilled ', 'Evicted ', 'ConfigError ', ' Running  ', ' Completed  '],
  ],
  open: (outline) => new EventRowReader(outline),
}

class EventRowReader implements Reader {
  private described = { name: '', namespace: '' }
  private lastRow = -1

  constructor(private readonly outline: Outline) {}

  read(record: LogRecord): void {
    const [, field, value = ''] = DESCRIBED.exec(record.text) ?? []
    if (field === 'Name') this.described = { name: value, namespace: '' }
    else if (field === 'Namespace') this.described.namespace = value

    const event = this.eventOf(record)
    if (!event) return
    this.lastRow = record.index
    this.outline.observer.clusterEvent(event)
  }

  quotes(record: LogRecord): boolean {
    return record.index === this.lastRow
  }

  private eventOf(record: LogRecord): ClusterEvent | undefined {
    const { text } = record
    const row = (GET_EVENTS.exec(text) ?? DESCRIBE.exec(text) ?? E2E_FRAMEWORK.exec(text) ?? GET_PODS.exec(text))
      ?.groups
    if (!row) return undefined
    const isReady = row.reason === 'Running' && row.ready === row.wanted
    return {
      object: this.objectOf(row),
      reason: isReady ? 'Ready' : (row.reason ?? ''),
      message: row.message ?? '',
      count: Number(row.count ?? 1),
      time: row.age === undefined ? timeOfDate(row.date ?? record.timestamp) : timeOfAge(row.age),
      first: record,
      last: record,
    }
  }

  private objectOf({ kind, name, namespace = '', from = '' }: Record<string, string | undefined>): ClusterObject {
    return {
      kind: kind?.toLowerCase() ?? CONTROLLER.exec(from)?.[1] ?? 'pod',
      ...(name === undefined ? this.described : { name, namespace }),
    }
  }
}
