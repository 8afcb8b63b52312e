import type { Framing } from '../../records/batches.js'
import { unescaped } from '../../records/clean.js'
import { excerptOf } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import { scan, type Visitor } from '../../records/scan.js'
import { momentOf } from '../../records/time.js'
import { firstMatch, type Match } from '../../rules/match.js'
import type { Rule } from '../../rules/rule.js'
import { BoundedList } from '../../structure/bounded-list.js'
import type { ClusterEvent } from '../../structure/kubernetes/event.js'
import { hasPassed, Outline, type OutlineObserver } from '../../structure/outline.js'
import { isQuotation } from '../../structure/quotations.js'
import { Readers } from '../../structure/readers.js'
import type { Scope } from '../../structure/scope.js'
import { Allowance } from './allowance.js'
import type { Baseline } from './baseline.js'
import { isBoilerplate, isTally } from './boilerplate.js'
import { breaksTlsStartUp, isAssertion, isRetried, isShruggedOff, withLeadIn } from './circumstances.js'
import { Novelties } from './novelties.js'
import type { Clue, Observations } from './observations.js'
import { endingOf, type Ending } from './endings.js'
import { passageFrom, type Passage } from './passages.js'
import { Sightings } from './sightings.js'
import { speaksOfRemoval, TeardownTracker } from './teardown.js'
import { Timelines } from './timelines.js'
import type { Audience, Vocabulary } from './vocabulary.js'
import { alarmOf, isWarning } from './wording.js'

// An ordinary log has a few such lines: a class path, a minified script.
const MOST_UNREMARKED_CUTS = 50
const WHOLE_PASSAGE_RECORDS = 40
const LEAD_IN_RECORDS = 8
const SPARE_ENDINGS = 10
/** For how much of a finding a step or a success counts in memory. */
const SLIGHT_LOAD = 1 / 4

export interface Settings extends Framing {
  readonly allowance?: Allowance
  readonly baseline?: Baseline | undefined
  /** It is known to be all that one CI job printed. */
  readonly isJob?: boolean
}

/** Reads a log once, and keeps what a verdict could rest on. */
export async function observe(
  source: string,
  bytes: AsyncIterable<Uint8Array>,
  vocabulary: Vocabulary,
  { allowance = new Allowance(Infinity), baseline, isJob = false, ...framing }: Settings = {},
): Promise<Observations> {
  const observer = new Observer(source, vocabulary, baseline, allowance.share)
  observer.outline.isJob = isJob
  const { cuts } = await scan(bytes, vocabulary.prefilter, observer, framing)
  allowance.spend(observer.load)
  return observer.observations(cuts)
}

class Observer implements Visitor<Audience>, OutlineObserver {
  readonly isIgnored: Vocabulary['isIgnored']
  readonly outline: Outline
  private readonly readers: Readers
  private readonly sightings: Sightings
  private readonly clues: BoundedList<Clue>
  private readonly timelines = new Timelines()
  private readonly teardown = new TeardownTracker()
  private readonly endings = new Map<Scope, Ending>()
  private readonly novelties: Novelties | undefined
  private passage: Passage | undefined
  private ending: Ending | undefined

  constructor(
    private readonly source: string,
    private readonly vocabulary: Vocabulary,
    private readonly baseline: Baseline | undefined,
    private readonly mostFindings: number,
  ) {
    this.isIgnored = vocabulary.isIgnored
    this.outline = new Outline(this, mostFindings)
    this.sightings = new Sightings(mostFindings)
    this.clues = new BoundedList<Clue>(mostFindings / 10, hasPassed)
    this.novelties = baseline && new Novelties(baseline)
    this.readers = new Readers(vocabulary.formats, this.outline)
  }

  visit(record: LogRecord, { formats, rules, mayAlarm }: Audience): void {
    if (this.novelties && mayAlarm && alarmOf(record) >= 3) this.novelties.add(record, this.outline.scopesOf(record))
    const isForReadersOnly = !mayAlarm && rules.length === 0
    const isKeptBack = this.readers.read(record, formats)
    if (isForReadersOnly) return
    if (isKeptBack || this.readers.isQuotedAfter(record, formats)) {
      if (rules[0]?.isCustom) this.matchInDiagnostic(record, rules)
      return
    }

    const match = rules.length > 0 ? firstMatch(rules, unescaped(record.text)) : undefined
    if (match && !isQuotation(record)) this.addSighting(match, record)
    else if (!match && mayAlarm && !this.isInPassage(record)) this.addClue(record)
  }

  finish(last: LogRecord): void {
    this.readers.finish(last)
    const step = this.outline.end('step', last)
    this.ending = (step?.start === 0 ? this.endings.get(step) : undefined) ?? endingOf(last, 0, this.baseline)
  }

  scopeEnded(scope: Scope, last: LogRecord): void {
    // Stages of unknown outcome are many, and must not use up the room of one that failed.
    const room = this.mostFindings / 20 + (scope.outcome === 'failed' ? SPARE_ENDINGS : 0)
    if (this.endings.size < room) this.endings.set(scope, endingOf(last, scope.start, this.baseline))
  }

  clusterEvent(event: ClusterEvent): void {
    this.timelines.add(event)
    const { object, reason, message, isOver, count, time, first, last } = event
    const text = `${reason}: ${message}`
    const match = firstMatch(this.vocabulary.rulesFor(text), text)
    // Controllers report many passing troubles as events; only what is sure to stop a workload counts.
    const isTeardown = match?.rule.cause === 'auth.unauthorized' && speaksOfRemoval(text)
    if (!match || !(match.rule.cause.startsWith('k8s.') || match.rule.strength === 'decisive' || isTeardown)) return
    const excerpt = excerptOf(first, first, last)
    this.sightings.add({
      match,
      rank: this.vocabulary.rules.indexOf(match.rule),
      cause: match.rule.cause,
      scopes: this.outline.scopesOf(first),
      first: excerpt,
      last: excerpt,
      end: last.index,
      count,
      alarm: 3,
      isWarning: false,
      isRetried: false,
      teardown: isTeardown ? { attempts: count, resource: `${object.kind}/${object.name}` } : undefined,
      event: { object, reason, message, isOver, occasion: { time, index: first.index } },
    })
  }

  /** How much it keeps, counted in ordinary findings. */
  get load(): number {
    return this.sightings.load + this.clues.load + this.outline.failures.load + this.endings.size
  }

  observations(cuts: number): Observations {
    const { source, outline, timelines, endings, ending } = this
    const lost = this.sightings.lost + outline.failures.lost
    const warnings = [
      ...(lost > 0
        ? [`${source}: the findings limit was reached, so ${lost} errors from its middle were left out.`]
        : []),
      ...(cuts > MOST_UNREMARKED_CUTS
        ? [`${source}: lines longer than the recordBytes limit were cut, in ${cuts} places.`]
        : []),
      ...(timelines.isFull ? [`${source}: too many Kubernetes objects; only the first were followed.`] : []),
    ]
    outline.detach()
    return {
      source,
      outline,
      sightings: [...this.sightings],
      clues: [...this.clues],
      novelties: [...(this.novelties ?? [])],
      baseline: this.baseline,
      timelines,
      endings,
      ending,
      load: this.load + timelines.size + (outline.steps.load + outline.successes.load) * SLIGHT_LOAD,
      warnings,
    }
  }

  /** Built-in rules are kept from a compiler's or linter's message, but a team may know better what one means. */
  private matchInDiagnostic(record: LogRecord, rules: readonly Rule[]): void {
    const kind = this.outline.failureAt(record)?.kind
    const match = kind === 'compile' || kind === 'lint' ? firstMatch(rules, unescaped(record.text)) : undefined
    if (match?.rule.isCustom) this.addSighting(match, record)
  }

  private isInPassage(record: LogRecord): boolean {
    return (
      this.passage !== undefined &&
      record.index <= this.passage.last.index &&
      record.stream === this.passage.first.stream
    )
  }

  private addClue(record: LogRecord): void {
    if (this.outline.failureAt(record) || alarmOf(record) === 0 || isQuotation(record)) return
    if (isBoilerplate(record) || isTally(record) || this.baseline?.has(record.text)) return
    const { first, last, lastShown, key, alarm } = (this.passage = passageFrom(record))
    this.clues.push({
      excerpt: excerptOf(key, first, lastShown),
      end: last.index,
      alarm,
      scopes: this.outline.scopesOf(record),
    })
  }

  private addSighting(match: Match, record: LogRecord): void {
    const failure = this.outline.failureAt(record)
    if (failure?.kind === 'test' && !match.rule.isCustom && isAssertion(record.text)) return
    if (!this.passage || !this.isInPassage(record)) this.passage = passageFrom(record)
    const { first, last, lastShown, alarm } = this.passage
    const isShort = last.index - first.index <= WHOLE_PASSAGE_RECORDS
    const isLedUpTo = alarm >= 3 && first !== record && record.index - first.index <= LEAD_IN_RECORDS
    const excerpt = isShort ? excerptOf(record, isLedUpTo ? first : withLeadIn(record), lastShown) : excerptOf(record)
    const scopes = this.outline.scopesOf(record)
    const { cause, isCustom } = match.rule
    const rejection = cause === 'auth.unauthorized' && !isCustom ? this.teardown.observe(record, scopes) : undefined
    const moment = momentOf(record)
    this.sightings.add({
      match,
      rank: this.vocabulary.rules.indexOf(match.rule),
      cause: !isCustom && breaksTlsStartUp(cause, record, this.source) ? 'tls.init-failure' : cause,
      scopes,
      failure,
      first: excerpt,
      last: excerpt,
      end: isShort ? last.index : record.index,
      count: 1,
      alarm,
      isWarning: record.marker === 'warning' || isWarning(record.text) || isShruggedOff(record),
      isRetried: isRetried(record),
      earliest: moment,
      latest: moment,
      teardown: rejection && { attempts: Number(rejection.isNewAttempt), resource: rejection.resource },
    })
  }
}
