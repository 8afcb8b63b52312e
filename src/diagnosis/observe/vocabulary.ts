import { Prefilter } from '../../records/prefilter.js'
import type { Rule } from '../../rules/rule.js'
import type { Format } from '../../structure/reader.js'
import { ALARM_KEYWORDS } from './wording.js'

/** Who wants to see a record. */
export interface Audience {
  /** By their place in the list of formats. */
  readonly formats: ReadonlySet<number>
  /** In precedence order. */
  readonly rules: readonly Rule[]
  readonly mayAlarm: boolean
}

const MOST_REMEMBERED = 5000

/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
export class Vocabulary {
  readonly prefilter: Prefilter
  private readonly listeners: { formats: number[]; rules: number[]; mayAlarm: boolean }[] = []
  private readonly audiences = new Map<number | string, Audience>()

  constructor(
    readonly formats: readonly Format[],
    readonly rules: readonly Rule[],
  ) {
    const indexes = new Map<string, number>()
    const listenersOf = (keyword: string): Vocabulary['listeners'][number] => {
      const index = indexes.get(keyword) ?? indexes.size
      indexes.set(keyword, index)
      return (this.listeners[index] ??= { formats: [], rules: [], mayAlarm: false })
    }
    for (const [index, format] of formats.entries())
      for (const word of format.keywords) listenersOf(word).formats.push(index)
    for (const [index, rule] of rules.entries()) for (const word of rule.keywords) listenersOf(word).rules.push(index)
    for (const word of ALARM_KEYWORDS) listenersOf(word).mayAlarm = true
    this.prefilter = new Prefilter([...indexes.keys()])
  }

  /** `keywords` are the indexes that the prefilter gave. */
  audienceOf(keywords: readonly number[]): Audience {
    const key = keywords.length === 1 ? (keywords[0] ?? 0) : keywords.join()
    let audience = this.audiences.get(key)
    if (!audience) {
      const listeners = keywords.flatMap((keyword) => this.listeners[keyword] ?? [])
      const rules = [...new Set(listeners.flatMap((each) => each.rules))].sort((a, b) => a - b)
      audience = {
        formats: new Set(listeners.flatMap((each) => each.formats)),
        rules: rules.flatMap((index) => this.rules[index] ?? []),
        mayAlarm: listeners.some((each) => each.mayAlarm),
      }
      if (this.audiences.size < MOST_REMEMBERED) this.audiences.set(key, audience)
    }
    return audience
  }

  rulesFor(text: string): readonly Rule[] {
    const bytes = Buffer.from(text)
    return this.audienceOf(this.prefilter.find(bytes, 0, bytes.length) ?? []).rules
  }
}
