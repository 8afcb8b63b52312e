import { expect, test } from '@jest/globals'
import { diagnoseFiles, diagnoseText, outline } from '../../support/diagnose.js'

const NOISE = 'dial tcp: lookup db.example.com: no such host'
const FAILED = `<testcase classname="cart"
  name="adds &amp; taxes">
<failure message="expected 1 to be 2">AssertionError: expected 1 to be 2
    at src/cart.test.js:9:19
</failure>
</testcase>`

function suite(...cases: string[]): string {
  return ['<?xml version="1.0"?>', '<testsuite name="shop">', ...cases, '</testsuite>', ''].join('\n')
}

const diagnoseXml = (xml: string) => diagnoseFiles({ 'junit.xml': xml })

test('gives a failed test with its message, location and lines', async () => {
  const [verdict] = (await diagnoseXml(suite('<testcase name="is empty"/>', FAILED))).findings

  expect(verdict).toMatchObject({ tests: ['cart.adds & taxes'], location: { path: 'src/cart.test.js', line: 9 } })
  expect(verdict?.summary).toContain('expected 1 to be 2')
  expect(verdict?.evidence[0]).toMatchObject({ startLine: 6, line: 6, endLine: 8 })
})

test('takes nothing from captured output, however long, and keeps count of its lines', async () => {
  const output = [NOISE, '<testcase name="quoted"><failure/></testcase>', ...Array<string>(5000).fill('working')]
  const passed = `<testcase name="logs"><system-out><![CDATA[${output.join('\n')}]]></system-out></testcase>`
  const report = await diagnoseXml(suite(passed, FAILED))

  expect(outline(report)).toEqual(['cause test.failure'])
  expect(report.findings[0]?.tests).toEqual(['cart.adds & taxes'])
  expect(report.findings[0]?.evidence[0]?.line).toBe(5007)
})

test('reads a file of one long line', async () => {
  const passed = '<testcase classname="cart" name="is empty"/>'.repeat(2000)
  const xml = `<testsuites><testsuite>${passed}<testcase name="a"><error message="no"/></testcase>${passed}<testcase name="b"><failure/></testcase></testsuite></testsuites>`

  expect((await diagnoseXml(xml)).findings[0]?.tests).toEqual(['a', 'b'])
})

test('lets the text of a failure name a deeper cause', async () => {
  const xml = suite('<testcase name="TestTotal">', `<failure message="Failed">${NOISE}</failure>`, '</testcase>')

  expect((await diagnoseXml(xml)).findings[0]).toMatchObject({ cause: 'network.dns', tests: ['TestTotal'] })
})

test('a flaky test has recovered, and a skipped one is nothing', async () => {
  const xml = suite(
    '<testcase name="a"><flakyFailure message="no"/><flakyFailure message="no"/></testcase>',
    '<testcase name="b"><skipped message="fails with an error"/></testcase>',
  )

  expect(outline(await diagnoseXml(xml))).toEqual(['recovered test.failure'])
})

test.each([
  ['is cut short', suite(FAILED).split('</failure>')[0] ?? ''],
  ['has a failure longer than can be kept', suite(FAILED.replace('</failure>', `${'more\n'.repeat(5000)}</failure>`))],
])('reads a file that %s', async (_, xml) => {
  expect((await diagnoseXml(xml)).findings[0]?.tests).toEqual(['cart.adds & taxes'])
})

test('a log that prints a report is still read as a log', async () => {
  const report = await diagnoseText(`Writing the report\n${suite('<testcase name="a"/>')}${NOISE}\n`)

  expect(outline(report)).toEqual(['cause network.dns'])
})
