import { readFileSync } from 'node:fs'
import type { JobRequest } from '../../src/analysis/request.js'
import type { Finding, Report, Role } from '../../src/report/report.js'
import type { Input } from '../../src/sources/input.js'
import { importOnce } from './import-once.js'

export const { analyse } = await importOnce<typeof import('../../src/analysis/analyse.js')>('src/analysis/analyse.ts')
export const { InputReader } =
  await importOnce<typeof import('../../src/analysis/input-reader.js')>('src/analysis/input-reader.ts')

export function inputOf(name: string, content: string | Uint8Array): Input {
  return {
    name,
    async *open() {
      yield Buffer.from(content)
    },
  }
}

/** The report on some files of one job. */
export async function diagnoseFiles(files: Record<string, string | Uint8Array>, job: Partial<JobRequest> = {}) {
  const inputs = Object.entries(files).map(([name, content]) => inputOf(name, content))
  return (await analyse({ jobs: [{ id: 'job', name: 'job', inputs, ...job }] })).report
}

export function diagnoseText(text: string | Uint8Array): Promise<Report> {
  return diagnoseFiles({ 'job.log': text })
}

export function fixture(path: string): string {
  return readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8')
}

export function withRole(report: Report, role: Role): Finding[] {
  return report.findings.filter((finding) => finding.role === role)
}

/** Each finding as "role cause", which is most of a verdict in a line. */
export function outline(report: Report): string[] {
  return report.findings.map(({ role, cause }) => `${role} ${cause}`)
}

/** A GitHub Actions job log. A step fails when it has an exit code. */
export function actionsLog(...steps: { run: string; output?: string; exitCode?: number }[]): string {
  const lines = steps.flatMap(({ run, output = '', exitCode }) => [
    `##[group]Run ${run.split('\n')[0]}`,
    ...run.split('\n').map((line) => `\x1b[36;1m${line}\x1b[0m`),
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    ...(output === '' ? [] : output.split('\n')),
    ...(exitCode ? [`##[error]Process completed with exit code ${exitCode}.`] : []),
  ])
  const start = Date.parse('2026-03-02T10:00:00Z')
  const stamp = (second: number) => new Date(start + second * 1000).toISOString().replace('Z', '0000Z')
  return [...lines, 'Cleaning up orphan processes'].map((line, second) => `${stamp(second)} ${line}\n`).join('')
}
