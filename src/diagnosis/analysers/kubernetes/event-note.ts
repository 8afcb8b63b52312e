import type { Excerpt } from '../../../records/excerpt.js'
import type { ClusterEvent, ClusterObject } from '../../../structure/kubernetes/event.js'
import type { Note } from '../analyser.js'
import { mayBeAfter, type Occasion } from './timelines.js'
import { workloadOf } from './workloads.js'

/** One telling of a trouble. */
export interface Telling extends Occasion {
  readonly message: string
  readonly excerpt: Excerpt
}

/** An event that a rule matched, as one file last told it. */
export interface EventNote extends Note {
  readonly kind: 'event'
  readonly subject: string
  readonly object: ClusterObject
  readonly isState: boolean
  readonly isWeak: boolean
  isOver: boolean
  latest: Telling
  /** How often it happened, by the listing that shows it most often. */
  count: number
  listing: { readonly id: number; count: number }
}

export function isEventNote(note: Note | undefined): note is EventNote {
  return note?.kind === 'event'
}

export function eventNoteOf(
  { object, reason, message, isOver = false, isState = false, count, listing, time }: ClusterEvent,
  excerpt: Excerpt,
): EventNote {
  return {
    kind: 'event',
    key: `${object.namespace},${object.name},${reason}`,
    subject: workloadOf(object),
    object,
    isState,
    isWeak: message.startsWith('Readiness'),
    isOver,
    latest: { time, index: excerpt.index, message, excerpt },
    count,
    listing: { id: listing, count },
  }
}

export function foldEvent(known: EventNote, { latest, listing, isOver }: EventNote): void {
  const isSameListing = listing.id === known.listing.id
  // Ages count from their own listing, and a later listing knows more.
  if (mayBeAfter(latest, known.latest) || (!isSameListing && latest.time?.clock === 'age')) known.latest = latest
  if (isSameListing) known.listing.count += listing.count
  else known.listing = listing
  known.count = Math.max(known.count, known.listing.count)
  known.isOver &&= isOver
}
