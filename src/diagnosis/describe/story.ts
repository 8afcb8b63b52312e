import type { Suspect } from '../judge/suspect.js'

/** The suspects of one finding, which share a cause and a role. The first is the most telling. */
export type Group = readonly [Suspect, ...Suspect[]]

/** What a finding says of itself, whatever its role. */
export interface Story {
  readonly rule: string
  readonly title: string
  /** What happened, with the numbers. */
  readonly account: string
  readonly advice: string
  readonly count: number
  /** What stays the same when this failure happens again. */
  readonly identity: readonly string[]
}
