import { Prefilter } from '../../records/prefilter.js'
import type { Rule } from '../../rules/rule.js'
import { HeldKeywords, keywordsOf } from '../../structure/held-keywords.js'
import type { Format } from '../../structure/reader.js'
import { ALARM_KEYWORDS } from './wording.js'

/** Who wants to see a record. */
export interface Audience {
  readonly held: HeldKeywords
  /** For each format, in their order. */
  readonly wakes: readonly boolean[]
  /** In precedence order. */
  readonly rules: readonly Rule[]
  readonly mayAlarm: boolean
}

const MOST_REMEMBERED = 5000

/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
export class Vocabulary {
  readonly prefilter: Pick<Prefilter, 'find'>
  private readonly keywords: readonly string[]
  private readonly audiences = new Map<number | string, Audience>()

  constructor(
    readonly formats: readonly Format[],
    readonly rules: readonly Rule[],
    /** Says which lines are to be read as empty. */
    readonly isIgnored?: (text: string) => boolean,
  ) {
    this.keywords = [...new Set([...keywordsOf(formats), ...keywordsOf(rules), ...ALARM_KEYWORDS])]
    const prefilter = new Prefilter(this.keywords)
    const wantsEveryRecord = rules.some(({ keywords }) => keywords.length === 0)
    this.prefilter = wantsEveryRecord ? { find: (...range) => prefilter.find(...range) ?? [] } : prefilter
  }

  /** `found` are the indexes that the prefilter gave. */
  audienceOf(found: readonly number[]): Audience {
    const key = found.length === 1 ? (found[0] ?? 0) : found.join()
    let audience = this.audiences.get(key)
    if (!audience) {
      const words = new Set(found.map((index) => this.keywords[index] ?? ''))
      const held = new HeldKeywords(words)
      const awake = held.select(this.formats)
      const wakes = this.formats.map((format) => awake.includes(format))
      const flagged = new Set(held.select(this.rules))
      audience = {
        held,
        wakes,
        rules: this.rules.filter((rule) => flagged.has(rule) || rule.keywords.length === 0),
        mayAlarm: ALARM_KEYWORDS.some((word) => words.has(word)),
      }
      if (this.audiences.size >= MOST_REMEMBERED) this.audiences.clear()
      this.audiences.set(key, audience)
    }
    return audience
  }

  rulesFor(text: string): readonly Rule[] {
    const bytes = Buffer.from(text)
    return this.audienceOf(this.prefilter.find(bytes, 0, bytes.length) ?? []).rules
  }
}
