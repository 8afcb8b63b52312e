import { code, counted, listed, sentences } from '../basics/prose.js'
import { otherDriftLine, tieLine } from './drift.js'
import { markedLines } from './evidence.js'
import { jobsOf } from './jobs.js'
import { inert } from './plain.js'
import { causesInOrder, nextActionFor, rerunNotice, whoseOf } from './next-action.js'
import { originToShow } from './origin.js'
import { headlineOf, overviewLine } from './overview.js'
import { adviceToShow, hidesTests, shownAs, summaryToShow } from './prominence.js'
import type { Evidence, Finding, Location, Report, Role } from './report.js'
import { caveats, commandIntro, failuresLine, locationText, logPlaceOf, outcomeLine, roleAndPlace } from './wording.js'
import { wrap } from './wrap.js'

export interface TerminalOptions {
  readonly colour: boolean
  /** Where prose wraps. Log lines never do. */
  readonly width?: number
}

const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33' }
type Style = keyof typeof STYLES

interface Line {
  readonly text: string
  readonly style?: Style
  /** Set on prose, which wraps. */
  readonly indent?: string
}

const ROLE_STYLES: Record<Role, Style> = {
  cause: 'red',
  consequence: 'bold',
  recovered: 'yellow',
  incidental: 'bold',
}
const BLANK: Line = { text: '' }
const DEFAULT_WIDTH = 100
const MAX_CAUSES_IN_FULL = 5
const MAX_LISTED = 15
const MAX_NAMES = 8

/** The report for a terminal or a runner's log. Its warnings are left to the caller, who has a channel for them. */
export function renderTerminal(report: Report, { colour, width = DEFAULT_WIDTH }: TerminalOptions): string {
  return linesOf(report)
    .flatMap((line) =>
      // Made inert after wrapping, which can bring `::` to the start of a line.
      fit(line, width)
        .map(inert)
        .map((text) => (colour && line.style ? `\x1b[${STYLES[line.style]}m${text}\x1b[0m\n` : `${text}\n`)),
    )
    .join('')
}

function linesOf(report: Report): Line[] {
  const causes = causesInOrder(report)
  const others = [...shownAs('line', report), ...shownAs('folded', report)]
  const sections = [
    causes.length > 0 ? [] : [paragraph(outcomeLine(report), '', report.outcome === 'passed' ? 'green' : 'bold')],
    causes.length > 1 ? overviewSection(causes, report) : [],
    ...causes.slice(0, MAX_CAUSES_IN_FULL).flatMap((cause) => causeSections(cause, report)),
    report.rerun ? [paragraph(rerunNotice(report), '', 'bold')] : [],
    ...others.slice(0, MAX_LISTED).map((finding) => briefSection(finding, report)),
    others.length > MAX_LISTED ? [paragraph(`${counted(others.length - MAX_LISTED, 'more finding')} not shown.`)] : [],
    caveats(report, MAX_NAMES).map((caveat) => paragraph(caveat, '', 'yellow')),
  ]
  return sections
    .filter((section) => section.length > 0)
    .flatMap((section, index) => (index > 0 ? [BLANK, ...section] : section))
}

function overviewSection(causes: readonly Finding[], report: Report): Line[] {
  const rows = causes.map((cause) => sentences(causeLine(cause, report), whoseOf(cause) && `(${whoseOf(cause)})`))
  return [paragraph(overviewLine(causes, report), '', 'red'), ...listOf(rows, rows.length)]
}

function causeLine(cause: Finding, report: Report): string {
  return headlineOf(cause, report) + at(cause.location)
}

function causeSections(cause: Finding, report: Report): Line[][] {
  const summary = summaryToShow(cause)
  const { runbook, commands = [] } = cause
  const jobs = jobsOf(cause, report).map((job) => code(job.name))
  const advice = adviceToShow(cause)
  const whose = sentences(originToShow(cause)?.reason, nextActionFor(cause, report))
  return [
    [
      paragraph(causeLine(cause, report), '', 'red'),
      ...(whose ? [paragraph(whose, '', 'bold')] : []),
      paragraph(`${cause.cause}, ${cause.confidence} confidence`, '', 'dim'),
    ],
    summary ? [paragraph(summary, '  ')] : [],
    tieLine(cause) ? [paragraph(tieLine(cause), '  ', 'bold')] : [],
    cause.evidence.slice(0, 1).flatMap(excerptLines),
    failureLines(cause),
    jobs.length > 1 ? [paragraph(`${counted(jobs.length, 'job')}: ${listed(jobs, MAX_NAMES)}`, '  ')] : [],
    [
      ...(advice ? [paragraph(advice, '  ', 'bold')] : []),
      ...(runbook === undefined ? [] : [{ text: `  Runbook: ${runbook}` }]),
      ...commands.flatMap(({ purpose, command }) => [
        paragraph(commandIntro({ purpose }, cause), '  ', 'bold'),
        { text: `    ${command}` },
      ]),
    ],
    otherDriftLine(cause) ? [paragraph(otherDriftLine(cause), '  ', 'dim')] : [],
  ]
}

function failureLines(cause: Finding): Line[] {
  const { failures = [], moreFailures = 0 } = cause
  if (failures.length < 2) return hidesTests(cause) ? [paragraph(failuresLine(cause, MAX_NAMES), '  ')] : []
  const rows = failures.map(({ name, message, location }) => [name, message].filter(Boolean).join(': ') + at(location))
  return listOf(rows, rows.length + moreFailures)
}

function listOf(rows: readonly string[], total: number): Line[] {
  const shown = [...rows.slice(0, MAX_LISTED), ...(total > MAX_LISTED ? [`and ${total - MAX_LISTED} more`] : [])]
  return shown.map((row) => ({ text: `  - ${row}` }))
}

function at(location: Location | undefined): string {
  return location ? ` at ${locationText(location)}` : ''
}

function excerptLines(evidence: Evidence): Line[] {
  return [
    { text: `  ${logPlaceOf(evidence)}`, style: 'dim' },
    ...markedLines(evidence).map((line) => ({ text: `  | ${line}`.trimEnd() })),
    ...(evidence.url === undefined ? [] : [{ text: `  ${evidence.url}`, style: 'dim' } as const]),
  ]
}

function briefSection(finding: Finding, report: Report): Line[] {
  const { role, title, summary, cause } = finding
  const [evidence] = finding.evidence
  return [
    paragraph(`${roleAndPlace(finding, report)}: ${title}`, '', ROLE_STYLES[role]),
    ...(summary ? [paragraph(summary, '  ')] : []),
    { text: `  ${cause}${evidence ? `, at ${logPlaceOf(evidence)}` : ''}`, style: 'dim' },
  ]
}

function paragraph(text: string, indent = '', style?: Style): Line {
  return { text: text.trim(), indent, style }
}

function fit({ text, indent }: Line, width: number): string[] {
  return indent === undefined ? [text] : wrap(text, width - indent.length).map((line) => indent + line)
}
