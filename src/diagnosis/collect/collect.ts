import { counted } from '../../basics/prose.js'
import type { Baseline, Versions } from '../../records/baseline.js'
import type { Splitting } from '../../records/batches.js'
import { excerptOf } from '../../records/excerpt.js'
import type { LogRecord } from '../../records/record.js'
import { scan, type Damage, type Visitor } from '../../records/scan.js'
import { momentOf, type Moment } from '../../records/time.js'
import { matchIn, type Match } from '../../rules/match.js'
import { isQuoted } from '../../structure/classify/classify.js'
import { Severity } from '../../structure/classify/line.js'
import { remarks } from '../../structure/classify/remarks.js'
import type { Surroundings } from '../../structure/errors/block.js'
import { LooseLines } from '../../structure/errors/loose-lines.js'
import type { ClusterEvent } from '../../structure/kubernetes/event.js'
import { Outline, type OutlineObserver } from '../../structure/outline.js'
import { mayHeadOutput } from '../../structure/passing-lines.js'
import { Readers } from '../../structure/readers.js'
import type { Region } from '../../structure/region.js'
import { versionReader } from '../../structure/versions/reader.js'
import type { Collector } from '../analysers/analyser.js'
import { ANALYSERS } from '../analysers/index.js'
import { MIN_FINDINGS } from '../budget.js'
import type { ScannedLog } from '../job-log.js'
import { NewLines } from './new-lines.js'
import { RuleMatches, type RuleMatch } from './rule-matches.js'
import { SkimPlanner } from './skim.js'
import type { Audience, Vocabulary } from './vocabulary.js'

// An ordinary log has a few such lines: a class path, a minified script.
const MAX_UNREMARKED_CUTS = 50

export interface ScanSettings extends Splitting {
  /** How many different errors it may keep. */
  readonly findings?: number
  readonly baseline?: Baseline | undefined
  /** It is known to be all that one CI job printed. */
  readonly isJob?: boolean
  /** The CI system says that its job failed. */
  readonly hasFailed?: boolean
}

type Extras = Partial<Pick<RuleMatch, 'note' | 'failure' | 'count'>> & { readonly moment?: Moment | undefined }

/** Reads a log once, and keeps what a verdict could rest on. */
export async function collect(
  source: string,
  bytes: AsyncIterable<Uint8Array>,
  vocabulary: Vocabulary,
  { findings = Infinity, baseline, isJob = false, hasFailed = false, ...splitting }: ScanSettings = {},
): Promise<ScannedLog> {
  const planner = new SkimPlanner(vocabulary, { hasFailed, wantsVersions: Boolean(baseline?.versions.size) })
  const visitor = new LogVisitor(source, vocabulary, baseline, Math.max(findings, MIN_FINDINGS))
  visitor.outline.isJob = isJob
  return visitor.result(await scan(bytes, vocabulary.prefilter, visitor, { planner, ...splitting }))
}

class LogVisitor implements Visitor<Audience>, OutlineObserver {
  readonly isIgnored: Vocabulary['isIgnored']
  readonly outline: Outline
  private readonly readers: Readers
  private readonly collectors: readonly Collector[]
  private readonly matches: RuleMatches
  private readonly loose: LooseLines
  private readonly newLines: NewLines | undefined
  private readonly versions: Versions = new Map()

  constructor(
    private readonly source: string,
    private readonly vocabulary: Vocabulary,
    private readonly baseline: Baseline | undefined,
    maxFindings: number,
  ) {
    this.isIgnored = vocabulary.isIgnored
    this.outline = new Outline(this, maxFindings)
    this.readers = new Readers(vocabulary.formats, this.outline)
    this.collectors = ANALYSERS.map((analyser) => analyser.collector(source))
    this.matches = new RuleMatches(maxFindings, (known, later) => {
      for (const collector of this.collectors) collector.fold?.(known, later)
    })
    this.loose = new LooseLines(this.outline, maxFindings, (text) => baseline?.has(text) === true)
    this.newLines = baseline && new NewLines(baseline)
  }

  visit(record: LogRecord, { formats, rules, isForClassifier, isForVersions }: Audience): void {
    if (isForVersions && this.baseline?.versions.size) versionReader.read(record, this.versions)
    if (isForClassifier) this.newLines?.add(record, this.outline)
    const isKeptBack = this.readers.read(record, formats)
    if (!isForClassifier && rules.length === 0) return
    if (isKeptBack || this.readers.isQuotedAfter(record, formats)) {
      // Built-in rules are kept from a compiler's or linter's message, but a team may know better what one means.
      const kind = rules[0]?.isCustom ? this.outline.failureAt(record)?.kind : undefined
      const match = kind === 'compile' || kind === 'lint' ? matchIn(record, rules) : undefined
      if (match?.rule.isCustom) this.addMatch(match, record)
      return
    }
    const match = rules.length > 0 ? matchIn(record, rules) : undefined
    if (isForClassifier) this.loose.add(record, match !== undefined)
    if (match && !isQuoted(record)) this.addMatch(match, record)
  }

  counts({ passing }: Audience, after: Audience, index: number): boolean {
    if (!passing || !after.passing || mayHeadOutput(passing, after.passing)) return false
    return this.readers.counts(passing, index)
  }

  finish(last: LogRecord): void {
    this.readers.finish(last)
    this.outline.end('step', last)
    this.loose.finish(last)
  }

  regionEnded(region: Region, last: LogRecord): void {
    this.loose.addEnding(region, last)
  }

  clusterEvent(event: ClusterEvent): void {
    const { first, last, count } = event
    const match = this.vocabulary.matchEvent(event)
    const found = match && { rule: match.rule, excerpt: excerptOf(first, first, last) }
    const note = this.collectors.map((collector) => collector.onEvent?.(event, found)).find(Boolean)
    if (!found || !note) return
    const place = { excerpt: found.excerpt, end: last.index, resumed: -1 }
    this.keep(
      match,
      first,
      { ...place, severity: Severity.Error, lineKind: 'output', isRetried: false },
      { note, count },
    )
  }

  result({ cuts, undecodable }: Damage): ScannedLog {
    const { source, outline, baseline, versions } = this
    const notes = this.collectors.flatMap((collector) => collector.finish?.() ?? [])
    const warnings = [
      cuts > MAX_UNREMARKED_CUTS && `lines longer than the recordBytes limit were cut, in ${cuts} places.`,
      undecodable > 0 &&
        `it has ${counted(undecodable, 'line')} that UTF-8 cannot decode, whose errors may be missed. Convert a log in another encoding to UTF-8.`,
      ...notes.map(({ warning }) => warning),
    ]
    const failedRegions = [...outline.steps].filter(({ outcome }) => outcome === 'failed')
    const { outcome } = outline.job
    const loose = this.loose.text()
    return {
      ...{ source, notes, baseline, versions, failedRegions, ...loose },
      outline: outline.result(),
      matches: [...this.matches],
      newLines: [...(this.newLines ?? [])],
      saysFailed: outcome === 'unknown' ? failedRegions.length > 0 || this.loose.endsOnFailure : outcome === 'failed',
      lost: this.matches.list.lost + outline.failures.lost,
      warnings: warnings.flatMap((warning) => (warning ? `${source}: ${warning}` : [])),
    }
  }

  private addMatch(match: Match, record: LogRecord): void {
    const failure = this.outline.failureAt(record)
    const { isCustom } = match.rule
    // An error that an assertion mentions is only test data.
    if (failure?.kind === 'test' && !isCustom && remarks(record.text, 'asserts')) return
    const regions = this.outline.regionsOf(record)
    const note = isCustom
      ? undefined
      : this.collectors.map((each) => each.onMatch?.(match, record, regions)).find(Boolean)
    this.keep(match, record, this.loose.blocks.around(record), { note, failure, moment: momentOf(record) })
  }

  // Every field is spelt out: V8 gives objects that are spread together a new shape each, which slows all who read them.
  private keep(
    match: Match,
    record: LogRecord,
    around: Surroundings,
    { note, failure, moment, count = 1 }: Extras,
  ): void {
    const { rule, title, captures, focus } = match
    const { excerpt, end, severity, lineKind, resumed, isRetried } = around
    this.matches.add({
      rule,
      title,
      captures,
      focus,
      precedence: this.vocabulary.rules.indexOf(rule),
      cause: note?.cause ?? rule.cause,
      isFatal: rule.strength === 'decisive' || note?.isFatal === true,
      regions: this.outline.regionsOf(record),
      task: record.task,
      note,
      failure,
      first: excerpt,
      last: excerpt,
      end,
      severity,
      lineKind,
      resumed,
      isRetried,
      count,
      moments: moment ? [moment] : [],
    })
  }
}
