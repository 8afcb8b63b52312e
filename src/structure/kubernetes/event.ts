import { memoisedByText } from '../../basics/memoised.js'
import type { LogRecord } from '../../records/record.js'
import type { ObjectFacts } from './facts.js'

export interface ClusterObject {
  /** In lower case, as `kubectl get events` prints it. */
  readonly kind: string
  readonly name: string
  /** Empty when the log does not say. */
  readonly namespace: string
}

/** An event was last seen somewhere in this interval. Ages count back from 0, the moment of the listing. */
export interface EventTime {
  readonly clock: 'age' | 'date'
  readonly earliest: number
  readonly latest: number
}

/** Something that Kubernetes said of one object: an event, or its state in a listing. */
export interface ClusterEvent {
  readonly object: ClusterObject
  /** Both are empty when it only brings facts. */
  readonly reason: string
  readonly message: string
  readonly facts?: ObjectFacts
  /** It is how the object stood when it was listed, and not something that once happened to it. */
  readonly isState?: boolean
  /** Set when the same status shows that the object is past it. */
  readonly isOver?: boolean
  readonly count: number
  /** Tells the listings of one file apart, since each may show the same event again. */
  readonly listing: number
  readonly time: EventTime | undefined
  /** The records that hold the message. */
  readonly first: LogRecord
  readonly last: LogRecord
}

const PROGRESS = new Set([
  ...['Scheduled', 'AddedInterface', 'Pulling', 'Pulled', 'Created', 'Started', 'Running', 'Ready', 'Completed'],
  ...['ScalingReplicaSet', 'SuccessfulCreate', 'SuccessfulDelete', 'SawCompletedJob'],
])

/** Whether Kubernetes gives that reason only to a step in an object's ordinary life. */
export function tellsOfProgress(reason: string): boolean {
  return PROGRESS.has(reason)
}

const UNIT_MILLISECONDS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, y: 31536e6 }

/** kubectl rounds ages down, so `41m` is anywhere from 41 to 42 minutes ago. */
export const timeOfAge = memoisedByText((age): EventTime | undefined => {
  let [total, precision] = [0, 0]
  for (const [, amount, unit = ''] of age.matchAll(/(\d{1,9})([smhdy])/g)) {
    precision = UNIT_MILLISECONDS[unit] ?? 0
    total += Number(amount) * precision
  }
  return precision === 0 ? undefined : { clock: 'age', earliest: -(total + precision - 1), latest: -total }
})

export const timeOfDate = memoisedByText((date): EventTime | undefined => {
  const time = Date.parse(date)
  return time > 0 ? { clock: 'date', earliest: time, latest: date.includes('.') ? time : time + 999 } : undefined
})
