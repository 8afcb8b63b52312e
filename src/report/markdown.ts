import { only } from '../basics/lists.js'
import { code, counted, shortSha } from '../basics/prose.js'
import { CLEANER } from './clean.js'
import { causeBlocks } from './markdown/causes.js'
import { driftBlocks } from './markdown/drift.js'
import { causeLine, findingBlocks, titleLine } from './markdown/finding.js'
import { STAGES, type Stage } from './markdown/stages.js'
import { bullets, codeBlock, folded, link, prose } from './markdown/syntax.js'
import { causesOf, type Finding, type Report } from './report.js'
import { causesInOrder, rerunNotice } from './next-action.js'
import { overviewLine } from './overview.js'
import { shownAs } from './prominence.js'
import { starterRule } from './starter-rule.js'
import { caveats, outcomeLine } from './wording.js'

export interface MarkdownOptions {
  readonly maxBytes: number
  /** Extra paragraphs of plain text, in which `backticks` mark names. */
  readonly notes?: readonly string[]
  /** Plain text that replaces the first line of a report without causes. */
  readonly headline?: string
  /** For a cause that no rule names, offer a rule to paste into this config file. */
  readonly starterRuleFor?: string
  /** List all the versions that have moved, for which a comment is not the place. */
  readonly listsDrift?: boolean
}

const MAX_UNFOLDED_WARNINGS = 3

/** The pull request comment, the check and the job summary: the fullest rendering that fits. */
export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  for (const blocks of renderings(report, options)) {
    const markdown = `${blocks.filter((block) => block !== '').join('\n\n')}\n`
    if (Buffer.byteLength(markdown) <= options.maxBytes) return markdown
  }
  return ''
}

/** What the comment becomes once the run is green, or the one job that it was about. */
export function renderResolved({ run }: Report, jobName?: string): string {
  if (!run) return '**Resolved.** The failure reported here is gone.\n'
  const attempt = run.attempt > 1 ? `, attempt ${run.attempt}` : ''
  const workflow = link(code(run.workflow), run.url)
  const subject = jobName === undefined ? workflow : `The job ${prose(code(CLEANER.name(jobName)))} of ${workflow}`
  const passed = `${subject} passed on ${prose(code(shortSha(run.headSha)))}${attempt}`
  return `**Resolved.** ${passed}.\n`
}

function* renderings(report: Report, options: MarkdownOptions): Generator<string[]> {
  const { headline, notes = [], starterRuleFor, listsDrift } = options
  const opening = [firstLine(report, headline), rerunNotice(report, link)].filter(Boolean).join('\n\n')
  // Notes did not come through the report, so nothing has redacted them yet.
  const paragraphs = notes.map((note) => prose(CLEANER.line(note)))
  const offer = starterRuleFor === undefined ? [] : ruleOffer(report, starterRuleFor)
  for (const stage of STAGES)
    yield [opening, ...body(report, stage), ...(listsDrift ? driftBlocks(report, stage) : []), ...offer, ...paragraphs]

  const shortened = `Details did not fit.${report.partial ? ' Some input was not read.' : ''}`
  const [first, second] = causesInOrder(report)
  const verdict = first && second ? causeLine(first, report) : ''
  yield [opening, verdict, shortened, ...paragraphs]
  yield [opening, shortened]
  yield [`Outcome: ${report.outcome}. ${shortened}`]
}

function ruleOffer(report: Report, configPath: string): string[] {
  const rule = starterRule(report)
  const how = `To have it named next time, put this rule in ${code(configPath)}, reword it, and check it with \`faultmark rules test\`.`
  return rule.length > 0 ? ['---', `**No rule names this failure.** ${prose(how)}`, codeBlock(rule, 'yaml')] : []
}

function firstLine(report: Report, headline: string | undefined): string {
  const causes = causesOf(report)
  const [verdict] = causes
  if (causes.length > 1) return `**${prose(overviewLine(causes, report))}**`
  if (verdict) return causeLine(verdict, report)
  return `**${prose(CLEANER.line(headline ?? '')) || prose(outcomeLine(report))}**`
}

function body(report: Report, stage: Stage): string[] {
  const causes = causesInOrder(report)
  const lone = only(causes)
  return [
    ...(lone ? findingBlocks(lone, report, stage) : []),
    ...(causes.length > 1 ? causeBlocks(causes, report, stage) : []),
    ...otherFindings(report, stage),
    ...caveats(report, stage.names).map(prose),
    ...warnings(report, stage),
  ]
}

function otherFindings(report: Report, stage: Stage): string[] {
  const [noted, rest] = [shownAs('line', report), shownAs('folded', report)]
  const lines = (findings: readonly Finding[]): string[] =>
    bullets(
      findings.map((finding) => titleLine(finding, report)),
      stage.listed,
      'finding',
    )
  const all = [...noted, ...rest]
  const details = all
    .slice(0, stage.detailed)
    .flatMap((finding) => [titleLine(finding, report), ...findingBlocks(finding, report, stage)])
  const label =
    noted.length > 0 ? 'Details of what is not the cause' : `${counted(rest.length, 'other finding')}, not the cause`
  return [...lines(noted), ...folded(label, [...details, ...lines(all.slice(Math.max(stage.detailed, noted.length)))])]
}

function warnings(report: Report, stage: Stage): string[] {
  const { length } = report.warnings
  const list = bullets(report.warnings.map(prose), stage.warnings, 'warning')
  if (length > MAX_UNFOLDED_WARNINGS) return folded(`${length} warnings`, list)
  return length > 0 ? ['Warnings:', ...list] : []
}
