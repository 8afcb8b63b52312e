import { Prefilter } from '../../records/prefilter.js'
import type { Rule } from '../../rules/rule.js'
import { HeldKeywords, keywordsOf } from '../../structure/held-keywords.js'
import type { Format } from '../../structure/reader.js'
import { ALARM_KEYWORDS } from './wording.js'

/** Who wants to see a record. */
export interface Audience {
  readonly held: HeldKeywords
  /** For each format, in their order. It ends early when nobody further on wants the record. */
  readonly wakes: readonly boolean[]
  /** In precedence order. */
  readonly rules: readonly Rule[]
  readonly mayAlarm: boolean
}

const NONE: readonly number[] = []

/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
export class Vocabulary {
  readonly prefilter: Pick<Prefilter, 'flag'>
  private readonly keywords: readonly string[]
  private readonly audiences = new WeakMap<readonly number[], Audience>()

  constructor(
    readonly formats: readonly Format[],
    readonly rules: readonly Rule[],
    /** Says which lines are to be read as empty. */
    readonly isIgnored?: (text: string) => boolean,
  ) {
    this.keywords = [...new Set([...keywordsOf(formats), ...keywordsOf(rules), ...ALARM_KEYWORDS])]
    const prefilter = new Prefilter(this.keywords)
    const wantsEveryRecord = rules.some(({ keywords }) => keywords.length === 0)
    this.prefilter = wantsEveryRecord
      ? { flag: (spans) => prefilter.flag(spans).map((found) => found ?? NONE) }
      : prefilter
  }

  /** `found` are the indexes that the prefilter gave. */
  audienceOf(found: readonly number[]): Audience {
    let audience = this.audiences.get(found)
    if (!audience) this.audiences.set(found, (audience = this.findAudience(found)))
    return audience
  }

  rulesFor(text: string): readonly Rule[] {
    const bytes = Buffer.from(text)
    const [found] = this.prefilter.flag({ bytes, starts: [0], ends: [bytes.length] })
    return found ? this.audienceOf(found).rules : []
  }

  private findAudience(found: readonly number[]): Audience {
    const words = found.map((index) => this.keywords[index] ?? '')
    const held = new HeldKeywords(words)
    const awake = held.select(this.formats)
    const rules = held.select(this.rules)
    const mayAlarm = words.some((word) => ALARM_KEYWORDS.includes(word))
    const wakes = this.formats.map((format) => awake.includes(format))
    if (!mayAlarm && rules.length === 0) wakes.length = wakes.lastIndexOf(true) + 1
    return { held, wakes, rules, mayAlarm }
  }
}
