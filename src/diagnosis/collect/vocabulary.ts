import { HeldKeywords, KeywordIndex, keywordsOf } from '../../records/keywords.js'
import { Prefilter } from '../../records/prefilter.js'
import type { Flag } from '../../records/scan.js'
import { RecordSpans } from '../../records/spans.js'
import { firstMatch, type Match } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import { LINE_KEYWORDS, NOTABLE_KEYWORDS } from '../../structure/classify/classify.js'
import { tellsOfProgress, type ClusterEvent } from '../../structure/kubernetes/event.js'
import type { Format } from '../../structure/reader.js'
import { versionReader } from '../../structure/versions/reader.js'

/** Who wants to see a record. */
export interface Interest extends Flag {
  /** The places of the formats that it wakes, ascending. */
  readonly formats: readonly number[]
  /** In precedence order. */
  readonly rules: readonly Rule[]
  readonly isForClassifier: boolean
  /** It may give a version, which counts in a step that passed too. */
  readonly isForVersions: boolean
}

const OF_CLASSIFIER = new Set(NOTABLE_KEYWORDS)
const OF_VERSIONS = new Set(versionReader.keywords)

/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
export class Vocabulary {
  readonly prefilter: Prefilter<Interest>

  constructor(
    readonly formats: readonly Format[],
    readonly rules: readonly Rule[],
    /** Says which lines are to be read as empty. */
    readonly isIgnored?: (text: string) => boolean,
  ) {
    const formatIndex = new KeywordIndex(formats.map(({ keywords }, place) => ({ keywords, place })))
    const ruleIndex = new KeywordIndex(rules)
    const keywords = [...new Set([...keywordsOf(formats), ...keywordsOf(rules), ...LINE_KEYWORDS, ...OF_VERSIONS])]
    this.prefilter = new Prefilter(keywords, (words) => {
      const places = formatIndex.entriesWith(words).map(({ place }) => place)
      const woken = ruleIndex.entriesWith(words)
      const isForClassifier = words.some((word) => OF_CLASSIFIER.has(word))
      const isForVersions = words.some((word) => OF_VERSIONS.has(word))
      const isWanted = isForClassifier || isForVersions || places.length > 0 || woken.length > 0
      return { held: new HeldKeywords(words), isWanted, formats: places, rules: woken, isForClassifier, isForVersions }
    })
  }

  /** Runs the rules on an event. Most events only tell of progress, on which only a team's rule can have a view. */
  matchEvent({ reason, message, facts }: ClusterEvent): Match | undefined {
    if (facts || (tellsOfProgress(reason) && !this.rules[0]?.isCustom)) return undefined
    const text = `${reason}: ${message}`
    const spans = new RecordSpans(Buffer.from(text))
    spans.add(0, spans.bytes.length, 1, false)
    return firstMatch(this.prefilter.flag(spans)[0]?.rules ?? [], text)
  }
}
