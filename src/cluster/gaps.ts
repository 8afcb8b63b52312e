import { listed } from '../basics/prose.js'

const REASONS = {
  absent: 'kubectl is not on the PATH',
  unreachable: 'kubectl cannot reach a cluster',
  rejected: "the cluster does not accept kubectl's credentials",
  forbidden: 'this account may not read them',
  slow: 'the cluster did not answer in time',
  large: 'they are over the size limit',
  unsupported: 'the cluster has no such kind',
  unredactable: "the config file's `redact` patterns are not known",
  other: 'kubectl gave no usable answer',
}
const MAX_NAMED = 12

export type GapReason = keyof typeof REASONS

export interface Gap {
  readonly reason: GapReason
  /** What kubectl said. It is not redacted. */
  readonly detail?: string
}

/** What was not collected, and why. */
export class Gaps {
  private readonly byReason = new Map<GapReason, { subjects: Set<string>; detail: string }>()

  add(subject: string, { reason, detail = '' }: Gap): void {
    const known = this.byReason.get(reason) ?? { subjects: new Set(), detail }
    this.byReason.set(reason, known)
    known.subjects.add(subject)
  }

  /** When nothing could be read, one reason says it all. */
  addEverything(gap: Gap): void {
    this.byReason.clear()
    this.add('everything', gap)
  }

  /** A sentence for each reason. Without kubectl's words, a diagnosis cannot take it for the job's failure. */
  sentences({ quotesKubectl }: { quotesKubectl: boolean }): string[] {
    return [...this.byReason].map(([reason, { subjects, detail }]) => {
      const sentence = `Not collected, because ${REASONS[reason]}: ${listed([...subjects].sort(), MAX_NAMED)}.`
      return quotesKubectl && detail !== '' && reason !== 'forbidden' ? `${sentence} It said: ${detail}` : sentence
    })
  }
}
