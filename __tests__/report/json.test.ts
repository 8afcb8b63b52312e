import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { reopenFinding } from '../../src/analysis/saved/findings.js'
import { Locator } from '../../src/diagnosis/locator.js'
import { InvalidReport, renderJson } from '../../src/report/json.js'
import { parseReport } from '../../src/report/parse.js'
import { renderMarkdown } from '../../src/report/markdown.js'
import type { Report } from '../../src/report/report.js'
import { diagnosedJob, reportOf, reportOfJobs } from '../support/reports.js'
import { TOKENS } from '../support/secrets.js'
import { expectOnlyOwnMarkup } from './gfm.js'
import { hostileText } from './hostile.js'

const REPORT = reportOf({ tests: ['test_total'], location: { path: 'src/a.py', line: 3 } })

test('a report parses back to itself, without the fields that the schema does not know', () => {
  expect(parseReport(renderJson({ ...REPORT, extra: 1 } as Report))).toEqual(REPORT)
})

test('whatever is put in a field, the report is refused or merges as redacted text', () => {
  const [finding] = REPORT.findings
  const field = fc.constantFrom(...Object.keys(finding), ...Object.keys(finding.evidence[0]), 'path')
  const withSecret = hostileText.map((text) => `${text} ${TOKENS['GitHub token']}`)
  const outcomes = new Set<string>()
  fc.assert(
    fc.property(field, fc.oneof(fc.jsonValue(), withSecret, fc.array(withSecret)), (name, value) => {
      let report: Report
      try {
        report = parseReport(JSON.stringify(REPORT, (key, original) => (key === name ? value : original)))
      } catch (error) {
        expect(error).toBeInstanceOf(InvalidReport)
        outcomes.add('refused')
        return
      }
      const findings = report.findings.map((saved) => reopenFinding(saved, undefined, new Locator()))
      const merged = reportOfJobs([diagnosedJob('e2e', findings)])
      expect(renderJson(merged)).not.toContain('ghs_')
      expect(merged.findings[0].fingerprint).toMatch(/^[0-9a-f]{16}$/)
      expectOnlyOwnMarkup(renderMarkdown(merged, { maxBytes: 65_536 }))
      outcomes.add('merged')
    }),
    { seed: 1, numRuns: 500 },
  )
  expect([...outcomes].sort()).toEqual(['merged', 'refused'])
})
