import type { LogRecord } from '../../records/record.js'
import type { Location } from '../failure.js'
import type { PassingLines } from '../passing-lines.js'
import type { TestAddress } from './address.js'

/**
 * How a test runner prints its results. Patterns see a line without a build tool's prefix, and tell what they found
 * through the named groups `name`, `suite`, `message`, `path`, `line` and `unit`.
 */
export interface Runner {
  readonly tool: string
  /** Every line that a pattern must find holds one of these, in lower case. `listings` need none. */
  readonly keywords: readonly string[]
  /** The ways in which it reports one failed test. */
  readonly reports: readonly ReportForm[]
  readonly summaries?: readonly SummaryForm[]
  /** Lines that only name a test, which may hold any word of trouble. Each is anchored at its start or its end. */
  readonly listings?: readonly RegExp[]
  /** Opens the part that the next reports belong to: a file, a task, the list of failures. Names are unique within it. */
  readonly section?: RegExp
  /** Opens the suite or test `name`, to which the lines indented deeper belong. */
  readonly group?: RegExp
  /** Follows the reports of a package or target, and names it as `unit`. */
  readonly closing?: RegExp
  /** Spells a test's places more fully once its unit is known. */
  readonly inUnit?: (locations: Location[], unit: string) => Location[]
  readonly outputs?: readonly OutputForm[]
  /** The result of the test or file `name`. Without a name, of the output just before. */
  readonly passed?: RegExp
  readonly failed?: RegExp
  /** Its keywords begin with `\n`, so that a task's lines are always read. */
  readonly passing?: PassingLines
  /** Says that `name` passed when it was run again. */
  readonly passedOnRetry?: RegExp
  /** It does not mark a retry, but prints the test again as `passed`, in the same section. */
  readonly repeatsOnRetry?: boolean
  readonly run?: RunForm
  /** Gives one spelling to a name that it prints in several. */
  readonly normalise?: (name: string) => string
}

/** Which lines after a heading belong to it. With nothing set, none do. */
export interface Extent {
  /** Those indented deeper than the heading, or blank. */
  readonly indented?: boolean
  /** Those that match, however they are indented. */
  readonly including?: RegExp
  /** It ends before this line. */
  readonly until?: RegExp
  /** It ends with this line. */
  readonly through?: RegExp
  /** Of the lines so chosen, those after the last match are something else's. */
  readonly trimmedTo?: RegExp
}

export interface ReportForm extends Extent {
  readonly heading: RegExp
  /** These tell a heading from lookalikes, by the line above it and by the next one that is not blank. */
  readonly precededBy?: RegExp
  readonly followedBy?: RegExp
  /** A heading counts only once the runner's `section` has been seen. */
  readonly needsSection?: boolean
  /** Passing tests print the same, so it counts only if the runner goes on to say that the test `failed`. */
  readonly needsVerdict?: boolean
  /** Lines right above the heading that open the report. */
  readonly lead?: RegExp
  /** The lead reaches at least back to this line, where the error comes before the heading. */
  readonly leadsBackTo?: RegExp
  /** Several headings in a row share the lines below the last of them. */
  readonly isShared?: boolean
  /** The last line of a title that runs on below the heading. */
  readonly titleEnd?: RegExp
  /** Lines after that, which show that the title had not ended after all. */
  readonly titleRunsOn?: RegExp
  /** For a name that the heading does not give whole. Undefined means that this is no failed test after all. */
  readonly name?: (report: ReportDraft) => string | undefined
  /** What is the same in all reports of one test, where its name is not enough. */
  readonly id?: (report: ReportDraft) => string
  /** An earlier line has given the test's name with a message right behind it. */
  readonly shortensName?: boolean
  readonly address?: (report: ReportDraft) => TestAddress
  /** The most telling line, best pattern first; by default the first. An empty `message` points to the next line. */
  readonly key?: readonly RegExp[]
  /** A line above the key that says what was checked. The message begins with it. */
  readonly subject?: RegExp
  /** Of several matches, the last is the key. */
  readonly keyIsLast?: boolean
  /** What comes before the key line is the test's own logging, and no part of the error. */
  readonly logsFirst?: boolean
  /** The lines are another program's output, which its own runner may report better. */
  readonly isWrapper?: boolean
  /** Where the error text ends and what the test printed begins. */
  readonly captured?: RegExp
}

export type Groups = Partial<Record<'name' | 'suite' | 'message' | 'path' | 'line' | 'selector', string>>

export interface ReportDraft {
  readonly heading: LogRecord
  /** What the heading gave, or empty. */
  readonly name: string
  readonly message: string
  /** The lines around the heading, trimmed and without blank ones. */
  readonly lead: readonly string[]
  readonly title: readonly string[]
  readonly body: readonly string[]
  /** The first words below the heading, whether they belong to it or not. */
  readonly next: string
  /** The names of the section, and of the test whose output this is. Empty when unknown. */
  readonly section: string
  readonly running: string
  /** The names of the groups around it, outermost first, and whether it is itself one in which a test failed. */
  readonly parents: readonly string[]
  readonly hasFailedChild: boolean
}

/** A closing list of tests. It names the failed ones only where no report did, as it tends to abbreviate them. */
export interface SummaryForm extends Extent {
  readonly heading: RegExp
  readonly entry: RegExp
  /** It lists the tests that passed on retry instead. */
  readonly ofFlakyTests?: boolean
  /** Its entries say where the tests are declared, which the reports do not. */
  readonly address?: (entry: Groups) => TestAddress
}

/** Announces what the test or file `name` prints. Without an extent, that lasts until the next heading or result. */
export interface OutputForm extends Extent {
  readonly heading: RegExp
  readonly needsSection?: boolean
  /** The runner will say nothing more of it unless it fails. */
  readonly presumedToPass?: boolean
}

export interface RunForm {
  readonly begins: RegExp
  readonly passed: RegExp
  readonly failed: RegExp
}

/** A line that fits none of these means nothing to the runner's reader. */
export function linesOfInterest(runner: Runner): RegExp[] {
  const { run, section, group, closing, passed, failed, passedOnRetry, reports, outputs = [], summaries = [] } = runner
  const headings = [...reports, ...outputs, ...summaries].map(({ heading }) => heading)
  const patterns = [run?.begins, run?.passed, run?.failed, section, group, closing, passed, failed, passedOnRetry]
  return [...patterns, ...headings].filter((pattern) => pattern !== undefined)
}

/** Keywords for a heading like `12) name`. */
export const NUMBERED = Array.from({ length: 10 }, (_, digit) => `${digit}) `)

/** The first group of the first line that matches. */
export function firstCapture(lines: readonly string[], pattern: RegExp): string | undefined {
  for (const line of lines) {
    const match = pattern.exec(line)
    if (match) return match[1]
  }
  return undefined
}
