import { groupBy } from '../../basics/lists.js'
import { asSentence, code, counted, listed, sentences } from '../../basics/prose.js'
import { cutTitle } from '../cut.js'
import { tieLine } from '../drift.js'
import { markedLines } from '../evidence.js'
import { jobsOf } from '../jobs.js'
import { nextActionFor } from '../next-action.js'
import { originToShow } from '../origin.js'
import { headlineOf } from '../overview.js'
import { adviceToShow, hidesTests, speaksForItself, summaryToShow } from '../prominence.js'
import type { Evidence, Finding, Location, Report } from '../report.js'
import { commandIntro, failuresLine, locationText, logPlaceOf, repositoryUrlOf, roleAndPlace } from '../wording.js'
import { wrap } from '../wrap.js'
import type { Stage } from './stages.js'
import { codeBlock, folded, link, prose, table, type Cell } from './syntax.js'

// About what a comment shows of a code block without scrolling.
const EXCERPT_WIDTH = 100
/** More rows than this would push the commands off the screen. */
const MAX_UNFOLDED_FAILURES = 6
const MAX_CELL = 160

/** What failed, why, and where. */
export function causeLine(cause: Finding, report: Report): string {
  const place = locationCell(cause.location, report)
  const isOneOfMany = speaksForItself(cause) && (cause.failures?.length ?? 0) > 1
  return `**${prose(headlineOf(cause, report))}**${place.text && `${isOneOfMany ? ', the first' : ''} at ${link(place.text, place.url)}`}`
}

export function titleLine(finding: Finding, report: Report): string {
  return `**${prose(roleAndPlace(finding, report))}:** ${prose(finding.title)}`
}

/** A place in the code, linked to that line at the run's commit. */
export function locationCell(location: Location | undefined, { run }: Report): Cell {
  if (!location) return { text: '' }
  const repository = repositoryUrlOf(run)
  const path = Buffer.from(location.path).toString().split('/').map(encodeURIComponent).join('/')
  const url = run && repository && `${repository}/blob/${run.headSha}/${path}#L${location.line}`
  return { text: code(locationText(location)), url }
}

/** All that stands under a finding's first line. */
export function findingBlocks(finding: Finding, report: Report, stage: Stage): string[] {
  const [evidence] = finding.evidence
  const [firstLead, ...commands] = stage.excerpts ? commandBlocks(finding) : []
  const nextAction = finding.role === 'cause' ? nextActionFor(finding, report) : ''
  return [
    sentences(originLine(finding, stage), prose(nextAction)),
    prose(summaryToShow(finding)),
    prose(tieLine(finding)),
    evidence?.text && stage.excerpts ? excerptBlock(evidence) : '',
    ...failureBlocks(finding, report, stage),
    jobsLine(finding, report, stage),
    sentences(logLinks(finding), adviceOf(finding), firstLead),
    ...commands,
  ].filter((block) => block !== '')
}

/** GitHub does not wrap code, and the reason for a failure tends to stand at the end of its line. */
function excerptBlock(evidence: Evidence): string {
  return codeBlock(markedLines(evidence).map((line) => wrap(line, EXCERPT_WIDTH).join('\n    ')))
}

function failureBlocks(finding: Finding, report: Report, stage: Stage): string[] {
  const { failures = [], moreFailures = 0, tests = [] } = finding
  if (failures.length < 2) return hidesTests(finding) ? [prose(failuresLine(finding, stage.names))] : []
  const shown = failures.slice(0, stage.failures)
  if (shown.length === 0) return [prose(failuresLine(finding, stage.names))]
  const rows = shown.map(({ name, message, location }) => [
    { text: name === undefined ? '' : code(name) },
    { text: message && cutTitle(code(message), MAX_CELL) },
    locationCell(location, report),
  ])
  const total = failures.length + moreFailures
  const blocks = [
    table(['Test', 'Why', 'Where'], rows),
    total > shown.length ? `And ${total - shown.length} more.` : '',
  ]
  const label = counted(total, tests.length > 0 ? 'failed test' : 'problem')
  // A finding that is no cause is folded as a whole.
  if (finding.role !== 'cause') return blocks
  return total > MAX_UNFOLDED_FAILURES || !speaksForItself(finding) ? folded(label, blocks) : blocks
}

function logLinks({ evidence }: Finding): string {
  const [shown, ...others] = evidence
  if (!shown) return ''
  // Another job's excerpt tells the same story; another file of the same job adds to it.
  const elsewhere = others.find((other) => other.job === shown.job && other.source !== shown.source)
  const label = ({ step, url }: Evidence): string | undefined =>
    step && url?.includes('#step:') ? `Log of ${code(step)}` : undefined
  const linkTo = (place: Evidence): string => link(label(place) ?? logPlaceOf(place), place.url)
  return `${linkTo(shown)}${elsewhere ? `; see also ${linkTo(elsewhere)}` : ''}.`
}

function adviceOf(finding: Finding): string {
  const advice = adviceToShow(finding)
  return sentences(
    advice && prose(asSentence(advice)),
    finding.runbook !== undefined && `See ${link('the runbook', finding.runbook)}.`,
  )
}

function commandBlocks(finding: Finding): string[] {
  return groupBy(finding.commands ?? [], ({ purpose }) => purpose).flatMap((alike) => [
    commandIntro(alike[0], finding),
    codeBlock(
      alike.map(({ command }) => command),
      'sh',
    ),
  ])
}

function originLine(finding: Finding, stage: Stage): string {
  const { reason = '', links = [] } = originToShow(finding) ?? {}
  if (links.length === 0) return prose(reason)
  const linked = links.map(({ text, url }) => link(text, url))
  return `${prose(reason.replace(/\.$/, ''))} (${listed(linked, Math.max(stage.names, 2))}).`
}

function jobsLine(finding: Finding, report: Report, stage: Stage): string {
  const links = jobsOf(finding, report).map((job) => link(code(job.name), job.url))
  return links.length > 1 ? `${counted(links.length, 'job')}: ${listed(links, stage.names)}.` : ''
}
