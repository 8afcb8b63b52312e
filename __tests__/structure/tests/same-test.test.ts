import { expect, test } from '@jest/globals'
import { diagnoseFiles, fixture, withRole } from '../../support/diagnose.js'

const recording = (name: string) => fixture(`cases/runners/${name}/job.log`)

function results(...tests: [classname: string, name: string][]): string {
  const cases = tests.map(
    ([classname, name]) =>
      `<testcase classname="${classname}" name="${name}"><failure message="expected 5, got 3"/></testcase>`,
  )
  return ['<testsuite>', ...cases, '</testsuite>'].join('\n')
}

async function failuresOf(log: string, xml: string) {
  const causes = withRole(await diagnoseFiles({ 'job.log': log, 'junit.xml': xml }), 'cause')
  return {
    count: causes.reduce((sum, { count }) => sum + count, 0),
    failures: causes.flatMap(({ failures = [] }) => failures),
  }
}

test.each([
  ['pytest', recording('pytest-junit-xml'), 'tests/test_cart.py::test_adds_up'],
  ['mocha', recording('mocha-junit-xml'), 'cart adds up'],
  ['surefire', recording('surefire-junit-xml'), 'shop.CartTest.addsUp'],
  ['jest', results(['cart adds up', 'cart adds up']), 'cart › adds up'],
  ['vitest', results(['test/cart.test.js', 'cart &gt; adds up']), 'test/cart.test.js > cart > adds up'],
  ['playwright', results(['cart.spec.js', 'adds up']), '[api] › tests/cart.spec.js:9:1 › adds up'],
  [
    'gotestsum',
    results(['example.com/shop/cart', 'TestCart/total'], ['example.com/shop/cart', 'TestCart']),
    'TestCart/total',
  ],
  ['nextest', results(['shop', 'adds_up']), 'shop adds_up'],
  ['phpunit', results(['Shop.CartTest', 'testAddsUp']), 'Shop\\CartTest::testAddsUp'],
])("a test in %s's log and in its JUnit file is one test", async (runner, xml, name) => {
  expect(await failuresOf(recording(runner), xml)).toMatchObject({ count: 1, failures: [{ name }] })
})

test('the file gives the message that Gradle does not log', async () => {
  const { failures } = await failuresOf(recording('gradle'), results(['shop.CartTest', 'addsUp()']))

  expect(failures).toMatchObject([{ name: 'CartTest > addsUp()', message: 'expected 5, got 3' }])
})

test('a namesake that only the file has is another test', async () => {
  const xml = results(['tests.test_order', 'test_adds_up'], ['tests.test_cart', 'test_adds_up'])

  expect((await failuresOf(recording('pytest'), xml)).failures.map(({ name }) => name)).toEqual([
    'tests/test_cart.py::test_adds_up',
    'tests.test_order.test_adds_up',
  ])
})

test("a test in xcpretty's report and in Xcode's closing list is one test", async () => {
  const log = `${fixture('tests/xcpretty.log')}\nFailing tests:\n\t-[CartTests testAddsUp]\n`

  expect(await failuresOf(log, results())).toMatchObject({ count: 1, failures: [{ name: 'testAddsUp' }] })
})
