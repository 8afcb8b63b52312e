import { excerptOf, type Excerpt } from '../../../records/excerpt.js'
import type { ClusterEvent, ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Note } from '../analyser.js'
import { mayBeAfter, type Occasion, type Timelines } from './timelines.js'
import { workloadOf } from './workloads.js'

/** One telling of a trouble. */
export interface Telling extends Occasion {
  readonly message: string
  readonly excerpt: Excerpt
}

/** An event that a rule matched, as one file last told it. */
export class EventNote implements Note {
  readonly key: string
  readonly subject: string
  readonly object: ClusterObject
  readonly isState: boolean
  readonly isWeak: boolean
  isOver: boolean
  latest: Telling
  /** How often it happened, by the listing that shows it most often. */
  count: number
  private listing: { readonly id: number; count: number }

  constructor(
    { object, reason, message, isOver = false, isState = false, count, listing, time, first, last }: ClusterEvent,
    /** Those of its own file. */
    readonly timelines: Timelines,
  ) {
    this.key = [object.namespace, object.name, reason].join()
    this.subject = workloadOf(object)
    this.object = object
    this.isState = isState
    this.isWeak = message.startsWith('Readiness')
    this.isOver = isOver
    this.latest = { time, index: first.index, message, excerpt: excerptOf(first, first, last) }
    this.count = count
    this.listing = { id: listing, count }
  }

  fold({ latest, listing, isOver }: this): void {
    const isSameListing = listing.id === this.listing.id
    // Ages count from their own listing, and a later listing knows more.
    if (mayBeAfter(latest, this.latest) || (!isSameListing && latest.time?.clock === 'age')) this.latest = latest
    if (isSameListing) this.listing.count += listing.count
    else this.listing = listing
    this.count = Math.max(this.count, this.listing.count)
    this.isOver &&= isOver
  }
}
