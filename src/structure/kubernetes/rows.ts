import type { LogRecord } from '../../records/record.js'
import type { Parser } from '../reader.js'
import type { ClusterEvent } from './event.js'

/** It captures the age and the count. */
export const WHEN = String.raw`(\d[\dsmhdy]*[smhdy]|<unknown>|<invalid>)(?: \(x(\d+) over \S+\))?`
/** It captures the reason. */
export const TYPE_AND_REASON = String.raw`(?:Normal|Warning)\s+([A-Z]\w+)`
export const EVENT_TYPES = ['Normal ', 'Warning ', 'Normal\t', 'Warning\t']

const CONTROLLER = /^(replicaset|statefulset|daemonset|deployment|job|cronjob)-controller$/

/** The kind of an event's object where only the component that reported it is given. */
export function kindReportedBy(component = ''): string {
  if (component === 'persistentvolume-controller') return 'persistentvolumeclaim'
  return CONTROLLER.exec(component)?.[1] ?? 'pod'
}

/** A parser that gives the event of each record that has one, and keeps that record from the rules. */
export function eventParser(eventOf: (record: LogRecord) => ClusterEvent | undefined): Parser {
  const taken = { first: -1, last: -1 }
  const quotes = ({ index }: LogRecord): boolean => index >= taken.first && index <= taken.last
  return {
    quotes,
    parse: (record) => {
      const event = quotes(record) ? undefined : eventOf(record)
      if (!event) return undefined
      taken.first = record.index
      taken.last = Math.max(record.index, event.last.index)
      return { events: [event] }
    },
  }
}
