import { describe, expect, it } from '@jest/globals'
import { diagnoseFiles, diagnoseText, fixture, outline } from '../support/diagnose.js'

describe('a pipeline whose teardown is refused all day', () => {
  it('is one loop, with its attempts, span and leftover', async () => {
    const report = await diagnoseText(fixture('logs/teardown-loop.log'))
    const [verdict] = report.findings
    expect(outline(report).filter((each) => each.startsWith('cause'))).toEqual(['cause auth.teardown-loop'])
    expect(verdict).toMatchObject({ count: 12, transient: false, confidence: 'high' })
    expect(verdict.evidence.map(({ line, step }) => [line, step])).toEqual([
      [27, 'Retire'],
      [83, 'Retire'],
    ])
    expect(verdict.title).toContain('ranker-pr-412')
    expect(verdict.summary).toContain('from 09:12:40 to 12:00:57 GMT on 2026-03-02, about 3 hours')
    expect(verdict.advice).toMatch(/retrying will not help.*`ranker-pr-412` is still running/)
  })
})

describe('a flattened Tekton log that blames its last step', () => {
  const log = fixture('logs/tekton-flattened.log')

  it('blames DNS for every failed test, and the rest falls into place', async () => {
    const report = await diagnoseText(log)
    expect(report.findings.map(({ role, cause, evidence }) => [role, cause, evidence[0].step])).toEqual([
      ['cause', 'network.dns', 'run-suite'],
      ['consequence', 'unknown', 'report-status'],
      ['consequence', 'network.dns', 'dump-cluster'],
      ['incidental', 'tls.init-failure', 'run-suite'],
    ])
    const [verdict] = report.findings
    expect(verdict.transient).toBe(true)
    expect(verdict.tests?.toSorted()).toEqual([
      'e2e/test_scale.py::test_burst',
      'e2e/test_scale.py::test_steady',
      'e2e/test_upgrade.py::TestUpgrade::test_in_place',
    ])
    expect(verdict.location).toEqual({ path: 'e2e/conftest.py', line: 41 })
    expect(log.slice(verdict.evidence[0].column! - 1)).toMatch(
      /^\[run-suite\] E urllib3\.exceptions\.NameResolutionError/,
    )
    expect(report.findings.at(-1)?.summary).toContain('test_reports_failed_start')
  })

  it('gives the same verdict with its line breaks back', async () => {
    const lines = log.replace(
      / (?=\[(?:claim-cluster|fetch-source|run-suite|dump-cluster|save-results|report-status)\])/g,
      '\n',
    )
    expect(outline(await diagnoseText(lines))).toEqual(outline(await diagnoseText(log)))
  })
})

describe('events in no order, most of whose warnings cleared', () => {
  const table = fixture('logs/cluster-events.log')

  it.each([
    ['as a table', table],
    ['flattened', table.replace(/\s+/g, ' ')],
  ])('blames the jobs that never completed, %s', async (_, log) => {
    const report = await diagnoseText(log)
    expect(outline(report)).toEqual([
      'cause k8s.crash-loop',
      'recovered k8s.failed-scheduling',
      'recovered k8s.failed-mount',
      'recovered k8s.admission',
      'incidental k8s.probe-failed',
    ])
    const [verdict, scheduling] = report.findings
    expect(verdict.title).toBe('The `sweep` container of the `token-sweeper*` CronJobs keeps failing')
    expect(verdict.summary).toContain('9 jobs reached their back-off limit across 3 schedule ticks, and none completed')
    expect(scheduling.summary).toMatch(/3 events on 3 pods of `checkout`.*0\/2 nodes are available: 2 Insufficient cpu/)
  })

  it('makes a cause of a pod that stayed pending', async () => {
    const pod = /FailedScheduling +(\S+)/.exec(table)![1]
    const rows = table.split('\n').filter((row) => !row.includes(pod) || row.includes('FailedScheduling'))
    expect(outline(await diagnoseText(rows.join('\n'))).slice(0, 3)).toEqual([
      'cause k8s.failed-scheduling',
      'cause k8s.crash-loop',
      'recovered k8s.failed-scheduling',
    ])
  })
})

describe('a rollout that timed out, with its events in another file', () => {
  it('is one story', async () => {
    const report = await diagnoseFiles({
      'events.txt': fixture('logs/rollout/events.txt'),
      'job.log': fixture('logs/rollout/job.log'),
    })
    expect(outline(report).slice(0, 2)).toEqual(['cause k8s.failed-scheduling', 'consequence unknown'])
    expect(report.findings[0]).toMatchObject({
      title: '`search` could not be scheduled: not enough memory',
      confidence: 'high',
    })
    expect(outline(report)).toContain('recovered network.dns')
  })
})
