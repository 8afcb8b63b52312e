import { beforeAll, describe, expect, it } from '@jest/globals'
import { expectOnlyOwnMarkup, parseGfm } from '../report/gfm.js'
import { runUrl, withoutState } from '../support/github/resources.js'
import { runAction, type ActionResult } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { rawEvidence, reportOf, RUN } from '../support/reports.js'

describe('a report with far more than fits, in three-byte characters', () => {
  const github = new StandIn()
  let result: ActionResult

  beforeAll(async () => {
    const long = '語 '.repeat(600)
    const evidence = [rawEvidence({ lines: Array.from({ length: 12 }, () => long) })]
    const findings = Array.from({ length: 120 }, (_, index) => ({
      title: `Cause ${index} ${long}`,
      summary: long,
      advice: long,
      evidence,
    }))
    const report = { ...reportOf(...findings), run: { ...RUN, id: github.run.id } }
    github.addJob({ name: 'e2e' })
    github.addArtifact({ name: 'faultmark', content: JSON.stringify(report) })
    result = await runAction(github, { inputs: { 'job-logs': 'false' } })
  })

  it.each([
    ['comment', 65_536, () => github.comments[0].body],
    ['check', 65_535, () => github.checks[0].summary],
    ['summary', 1024 * 1024, () => result.summary],
  ])("fits the %s's %i bytes as whole Markdown, with the verdict's evidence", (_, limit, published) => {
    const markdown = published().replace(/^<!--.*-->/, '')

    expect(Buffer.byteLength(published())).toBeLessThanOrEqual(limit)
    expect(markdown).toMatch(/120 causes[^]*Cause 0[^]*(?:And \d+ more causes|Cause 119)[^]*```text/)
    expect(parseGfm(`${markdown}\nafter`).children.at(-1)).toMatchObject({ children: [{ value: 'after' }] })
    expectOnlyOwnMarkup(withoutState(markdown), runUrl(500))
  })

  it('loses detail only where it must', () => {
    expect(Buffer.byteLength(result.summary)).toBeGreaterThan(65_536)
    expect(result.report.findings).toHaveLength(120)
  })

  it('has all its annotations sent, fifty at a time', () => {
    const numbers = github.checks[0].annotations.map(({ title = '' }) => Number(title.split(' ')[1]))

    expect(numbers).toEqual([...Array(120).keys()])
    expect([github.count('checks/create'), github.count('checks/update')]).toEqual([1, 2])
  })
})
