// The regression suite's cases. fixtures/cases/README.md describes their files.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stringify } from 'yaml'
import type { Finding, Report } from '../../src/report/report.js'
import { localInputs } from '../../src/sources/local.js'
import { analyse } from './diagnose.js'

type Lines = [first: number, last: number][]

/** The right answer, where one was given. A `cause` of null means that the job passed. */
export interface Label {
  cause?: string | null
  alsoCauses?: string[]
  lines?: Lines
  alsoLines?: Lines
  repositoryFiles?: string[]
  /** Phrases for the verdict's title, summary and advice. Of a nested list, one is enough. */
  mustSay?: (string | string[])[]
  mustNotSay?: string[]
  count?: number
}

export interface Case {
  name: string
  folder: string
  logs: string[]
  label: Label
}

export const EXPECTED = 'expected.yml'
const NOT_A_LOG = [EXPECTED, 'label.json', 'record.sh']
const ROOT = fileURLToPath(new URL('../../fixtures/cases/', import.meta.url))

const foldersIn = (parent: string) =>
  readdirSync(parent, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []))

export const CASES: Case[] = foldersIn(ROOT).flatMap((set) =>
  foldersIn(join(ROOT, set)).map((name) => {
    const folder = join(ROOT, set, name)
    const label = join(folder, 'label.json')
    const logs = readdirSync(folder).filter((file) => !NOT_A_LOG.includes(file))
    return {
      name: `${set}/${name}`,
      folder,
      logs: logs.sort((a, b) => Number(b.startsWith('job.')) - Number(a.startsWith('job.'))),
      label: existsSync(label) ? JSON.parse(readFileSync(label, 'utf8')) : {},
    }
  }),
)

export async function reportOn({ folder, logs, label }: Case): Promise<Report> {
  const { inputs } = await localInputs(logs.map((log) => join(folder, log)))
  const listRepositoryFiles = async () => label.repositoryFiles
  return (await analyse({ jobs: [{ id: 'job', name: 'job', inputs }], listRepositoryFiles })).report
}

/** The parts of its label that a verdict does not meet. */
export function missesOf(label: Label, verdict?: Finding): string[] {
  const { cause, alsoCauses = [], lines, alsoLines = [], mustSay = [], mustNotSay = [], count } = label
  const line = verdict?.evidence[0]?.line ?? 0
  const hasCause = cause === undefined || [cause, ...alsoCauses].includes(verdict?.cause ?? null)
  const hasLine = !lines?.length || [...lines, ...alsoLines].some(([first, last]) => first <= line && line <= last)
  const prose = `${verdict?.title} ${verdict?.summary} ${verdict?.advice}`.toLowerCase()
  const says = (phrases: string | string[]) => [phrases].flat().some((phrase) => prose.includes(phrase.toLowerCase()))
  const hasWords = mustSay.every(says) && !mustNotSay.some(says) && (count === undefined || count === verdict?.count)
  return [...(hasCause ? [] : ['cause']), ...(hasLine ? [] : ['line']), ...(hasWords ? [] : ['words'])]
}

/** The text of a case's expected.yml, as the code stands. */
export async function verdictText(each: Case): Promise<string> {
  const { outcome, findings } = await reportOn(each)
  const misses = missesOf(
    each.label,
    findings.find(({ role }) => role === 'cause'),
  )
  const entries = findings.map(({ role, cause, rule, confidence, title, location, evidence: [key] }) => ({
    [role]: cause,
    rule,
    confidence,
    line: key && `${key.source.replace(`${each.folder}/`, '')}:${key.line}`,
    excerpt: key && `${key.startLine}-${key.endLine}`,
    title,
    location: location && `${location.path}:${location.line}`,
  }))
  return stringify(
    { outcome, ...(misses.length > 0 && { missesLabel: misses.join(', ') }), findings: entries },
    { lineWidth: 0 },
  )
}
