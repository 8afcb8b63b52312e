import { listed } from '../diagnosis/prose.js'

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
const MOST_NAMED = 12

export type Trouble = keyof typeof REASONS

export interface Refusal {
  readonly trouble: Trouble
  /** What kubectl said. It is not redacted. */
  readonly detail?: string
}

/** What was not collected, and why. */
export class Gaps {
  private readonly byTrouble = new Map<Trouble, { subjects: Set<string>; detail: string }>()

  add(subject: string, { trouble, detail = '' }: Refusal): void {
    const gap = this.byTrouble.get(trouble) ?? { subjects: new Set(), detail }
    this.byTrouble.set(trouble, gap)
    gap.subjects.add(subject)
  }

  /** When nothing could be read, one reason says it all. */
  addEverything(refusal: Refusal): void {
    this.byTrouble.clear()
    this.add('everything', refusal)
  }

  /** A sentence for each reason. Without kubectl's words, a diagnosis cannot take it for the job's failure. */
  sentences({ quotesKubectl }: { quotesKubectl: boolean }): string[] {
    return [...this.byTrouble].map(([trouble, { subjects, detail }]) => {
      const sentence = `Not collected, because ${REASONS[trouble]}: ${listed([...subjects].sort(), MOST_NAMED)}.`
      return quotesKubectl && detail !== '' && trouble !== 'forbidden' ? `${sentence} It said: ${detail}` : sentence
    })
  }
}
