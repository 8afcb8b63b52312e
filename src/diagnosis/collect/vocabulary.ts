import { memoisedByText } from '../../basics/memoised.js'
import { HeldKeywords, KeywordIndex, keywordsOf } from '../../records/keywords.js'
import { Prefilter } from '../../records/prefilter.js'
import type { Flag } from '../../records/scan.js'
import { RecordSpans } from '../../records/spans.js'
import { firstMatch, type Match } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import { LINE_KEYWORDS, NOTABLE_KEYWORDS } from '../../structure/classify/classify.js'
import { LASTING_FORMATS, STEP_FORMATS } from '../../structure/formats.js'
import { tellsOfProgress, type ClusterEvent } from '../../structure/kubernetes/event.js'
import { PassingLineIndex, type PassingLine } from '../../structure/passing-lines.js'
import type { Format } from '../../structure/reader.js'
import { versionReader } from '../../structure/versions/reader.js'
import { signsFor, type Sign } from './signs.js'

/** Who wants to see a record. */
export interface Audience extends Flag {
  /** The places of the formats that it wakes, ascending. */
  readonly formats: readonly number[]
  /** In precedence order. */
  readonly rules: readonly Rule[]
  readonly isForClassifier: boolean
  /** It may give a version, which is wanted in any step if there is a baseline to compare it with. */
  readonly isForVersions: boolean
  readonly passing: PassingLine | undefined
}

/** The audience of a record that is read closely, and what else its keywords call for. */
export interface Interest extends Audience {
  readonly whenSkimmed: Audience
  /** The places among the step formats of those that it wakes. */
  readonly stepFormats: readonly number[]
  readonly signs: readonly Sign[]
}

const OF_CLASSIFIER = new Set(NOTABLE_KEYWORDS)
const OF_VERSIONS = new Set(versionReader.keywords)

/** The keywords of all formats and rules in one prefilter. Build it once, and use it for every log. */
export class Vocabulary {
  readonly prefilter: Prefilter<Interest>
  readonly stepFormats: readonly Format[]

  constructor(
    readonly formats: readonly Format[],
    readonly rules: readonly Rule[],
    /** Says which lines are to be read as empty. */
    readonly isIgnored?: (text: string) => boolean,
  ) {
    this.stepFormats = formats.filter((format) => STEP_FORMATS.includes(format))
    const signs = signsFor(rules)
    const [formatIndex, stepIndex] = [new KeywordIndex(formats), new KeywordIndex(this.stepFormats)]
    const [ruleIndex, signIndex] = [new KeywordIndex(rules), new KeywordIndex(signs)]
    const isAlwaysRead = formats.map((format) => STEP_FORMATS.includes(format) || LASTING_FORMATS.includes(format))
    const passingIndex = new PassingLineIndex(formats)
    const keywords = new Set([
      ...keywordsOf([...formats, ...rules, ...signs, passingIndex]),
      ...LINE_KEYWORDS,
      ...OF_VERSIONS,
    ])
    this.prefilter = new Prefilter([...keywords], (words) => {
      const held = new HeldKeywords(words)
      const places = formatIndex.placesWith(words)
      const isForClassifier = words.some((word) => OF_CLASSIFIER.has(word))
      const alwaysRead = places.filter((place) => isAlwaysRead[place])
      const woken = ruleIndex.entriesWith(words)
      const passing = woken.length === 0 ? passingIndex.lineWith(words) : undefined
      return Object.assign(audienceOf(held, places, woken, isForClassifier, passing), {
        whenSkimmed: audienceOf(held, alwaysRead, [], false),
        stepFormats: stepIndex.placesWith(words),
        signs: signIndex.entriesWith(words),
      })
    })
  }

  /** Runs the rules on an event. Most events only tell of progress, on which only a team's rule can have a view. */
  matchEvent({ reason, message, facts }: ClusterEvent): Match | undefined {
    if (facts || (tellsOfProgress(reason) && !this.rules[0]?.isCustom)) return undefined
    return this.matchText(`${reason}: ${message}`)
  }

  // The pods of one workload have the same things said of them.
  private readonly matchText = memoisedByText((text) => {
    const spans = new RecordSpans(Buffer.from(text))
    spans.add(0, spans.bytes.length, 1, false)
    return firstMatch(this.prefilter.flag(spans)[0]?.rules ?? [], text)
  })
}

function audienceOf(
  held: HeldKeywords,
  formats: number[],
  rules: Rule[],
  isForClassifier: boolean,
  passing?: PassingLine,
): Audience {
  const isWanted = isForClassifier || formats.length > 0 || rules.length > 0
  const isForVersions = held.words.some((word) => OF_VERSIONS.has(word))
  return { held, isWanted, formats, rules, isForClassifier, isForVersions, passing, run: passing?.of }
}
