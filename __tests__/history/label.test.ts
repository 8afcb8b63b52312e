import { describe, expect, it } from '@jest/globals'
import type { JobFinding } from '../../src/diagnosis/finding.js'
import { breakageOf, historyOf } from '../../src/history/label.js'
import type { JobHistory, PastJobResult } from '../../src/history/past-job-result.js'
import type { Finding } from '../../src/report/report.js'
import { reportOf } from '../support/reports.js'

const finding = (changes: Partial<JobFinding> = {}): Finding =>
  reportOf({ cause: 'test.failure', fingerprint: 'total', tests: ['test_total'], ...changes }).findings[0]
const CAUSE = finding()
const OTHER = finding({ fingerprint: 'tax', tests: ['test_tax'] })

/** Newest first: Passed, the Same failure, an Other, one at an Earlier step, or one that is Unread. */
function results(letters: string, same = CAUSE): PastJobResult[] {
  const findings: Record<string, Finding[]> = { S: [same], O: [OTHER], E: [OTHER] }
  return [...letters].map((letter, index) => ({
    run: { id: 100 - index, attempt: 1, url: `https://github.test/${100 - index}` },
    commit: `commit ${100 - index}`,
    passed: letter === 'P',
    steps: letter === 'E' ? ['Build'] : ['Build', 'Test'],
    findings: findings[letter],
  }))
}

function job(base: PastJobResult[], changes: Partial<JobHistory> = {}): JobHistory {
  return { failedSteps: ['Test'], logFindings: [CAUSE], attempts: [], base, ...changes }
}

const labelOf = (cause: Finding, ...jobs: JobHistory[]) => historyOf(cause, jobs)?.label

describe('the base branch', () => {
  it.each([
    ['', undefined],
    ['PP', undefined],
    ['PPP', 'new'],
    ['OPP', 'new'],
    ['PEPP', 'new'],
    ['EPPP', undefined],
    ['PPPU', undefined],
    ['S', 'base-failing'],
    ['SPSP', 'base-failing'],
    ['SSPSPS', 'base-failing'],
    ['USS', undefined],
    ['PSSSP', undefined],
    ['PSOSP', undefined],
    ['PSPS', 'flaky'],
    ['SPSPS', 'flaky'],
    ['POPOP', 'new'],
  ])('going %j gives %s', (letters, label) => {
    expect(labelOf(CAUSE, job(results(letters)))).toBe(label)
  })

  it('shows a flake by one failure that a re-run of its commit cleared', () => {
    const [pass, failure] = results('PS')
    expect(labelOf(CAUSE, job([{ ...pass, run: { ...failure.run, attempt: 2 } }, failure]))).toBe('flaky')
  })

  it('does not excuse a failure that has survived a re-run', () => {
    expect(labelOf(CAUSE, job(results('PSPS'), { attempts: results('U') }))).toBeUndefined()
  })

  it.each([
    ['was not the cause there', finding({ role: 'recovered' })],
    ['failed fewer tests', finding({ tests: [] })],
    ['was a guess there', finding({ confidence: 'low' })],
    ['shares only a test', finding({ fingerprint: 'both', tests: ['test_total', 'test_tax'] })],
  ])('says nothing of a failure that %s', (_, earlier) => {
    expect(labelOf(CAUSE, job(results('SPPP', earlier)))).toBeUndefined()
  })
})

describe('a cause that the log alone does not show', () => {
  it.each([
    ['PPP', 'new'],
    ['OPPP', undefined],
  ])('after %j is %s', (letters, label) => {
    expect(labelOf(CAUSE, job(results(letters), { logFindings: [OTHER] }))).toBe(label)
  })
})

describe.each<Partial<JobFinding>>([{ cause: 'unknown' }, { confidence: 'low' }])('a generic cause, %j', (changes) => {
  const generic = finding(changes)

  it.each(['SSS', 'PSPSP', 'OPPP'])('gets no label from %j', (letters) => {
    expect(labelOf(generic, job(results(letters, generic)))).toBeUndefined()
  })

  it('is not flaky although its commit has passed', () => {
    expect(labelOf(generic, job([], { attempts: results('P') }))).toBeUndefined()
  })
})

it('never calls a timeout new, as earlier ones look cancelled', () => {
  expect(labelOf(finding({ cause: 'runner.timeout' }), job(results('PPP')))).toBeUndefined()
})

it('never calls a compile error flaky', () => {
  const error = finding({ cause: 'build.compile' })
  expect(labelOf(error, job(results('PSPSP', error)))).toBeUndefined()
})

it.each([
  ['PSPS', 'PPPP', undefined],
  ['PSPS', 'UPPP', undefined],
  ['SPPP', 'PPPP', undefined],
  ['SPPP', 'UPPP', 'base-failing'],
])('labels a cause of two jobs that went %j and %j as %s', (one, other, label) => {
  expect(labelOf(CAUSE, job(results(one)), job(results(other)))).toBe(label)
})

it.each([
  ['SP', [100, 99]],
  ['SSUSPS', [97, 96]],
  ['SSOP', [99, 97]],
  ['SSS', undefined],
])('dates a breakage of the base branch going %j to the runs %j', (letters, ids) => {
  const breakage = breakageOf(CAUSE, job(results(letters)))
  expect(breakage && [breakage.firstFailure.run.id, breakage.lastPass.run.id]).toEqual(ids)
})
