import { describe, expect, test } from '@jest/globals'
import type { Finding } from '../../../src/report/report.js'
import { CASES, reportOn } from '../../support/cases.js'
import { analyse, diagnoseText, fixture, inputOf, outline, withRole } from '../../support/diagnose.js'

type Row = [
  fixture: string,
  tests: string[],
  message: string,
  location: string,
  lines: [start: number, key: number, end: number],
]

/** Real output, in fixtures/cases/runners. */
// prettier-ignore
const RECORDED: Row[] = [
  ['ant', ['shop.CartTest.addsUp'], 'expected:<5> but was:<3>', 'src/test/java/shop/CartTest.java:15', [16, 18, 23]],
  ['ant-brief', ['shop.CartTest.addsUp'], 'expected:<5> but was:<3>', 'src/test/java/shop/CartTest.java:15', [16, 17, 22]],
  ['ant-junitlauncher', ['shop.CartTest.addsUp()'], 'expected: <5> but was: <3>', 'src/test/java/shop/CartTest.java:15', [17, 17, 91]],
  ['automake', ['tests/cart'], 'tests/cart.c:7: expected 5, got 6', 'tests/cart.c:7', [35, 38, 39]],
  ['ava', ['adds up', 'takes no cart'], 'Expected: 5, Received: 3', 'test/cart.js:10', [12, 20, 40]],
  ['bats', ['adds up'], '`[ "$output" = 5 ]\' failed', 'test/cart.bats:9', [8, 10, 10]],
  ['bazel', ['//shop:cart_test'], 'expected 5, got 6', '', [12, 15, 16]],
  ['behave', ['Adding up'], 'Assertion Failed: expected 5, got 3', 'features/cart.feature:7', [12, 15, 15]],
  ['boost', ['adds_up'], 'check total(2, 3) == 5 has failed [6 != 5]', 'tests/cart_test.cpp:13', [7, 7, 7]],
  ['bun', ['cart > adds up'], 'Expected: 5, Received: 3', 'test/cart.test.js:11', [15, 17, 23]],
  ['busted', ['cart adds up'], 'spec/cart_spec.lua:9: Expected objects to be equal. Passed in: (number) 6, Expected: (number) 5', 'spec/cart_spec.lua:9', [9, 11, 15]],
  ['busted-gtest', ['cart adds up'], 'spec/cart_spec.lua:9: Expected objects to be equal. Passed in: (number) 6, Expected: (number) 5', 'spec/cart_spec.lua:9', [11, 12, 17]],
  ['cargo', ['adds_up'], 'assertion `left == right` failed: left: 3, right: 5', 'src/lib.rs:12', [24, 27, 47]],
  ['catch2', ['Cart adds up'], 'REQUIRE( total(2, 3) == 5 ): with expansion: 6 == 5', 'tests/cart_test.cpp:12', [11, 18, 20]],
  ['clojure', ['adds-up'], 'expected: (= 5 (total [2 3])), actual: (not (= 5 3))', 'test/shop/cart_test.clj:12', [9, 11, 12]],
  ['common-test', ['cart_SUITE:adds_up'], '{assertEqual,[{module,...},{...}|...]}', '', [25, 26, 26]],
  ['common-test-rebar3', ['cart_SUITE.adds_up'], 'Failure/Error: ?assertEqual(5, total ( 2 , 3 )): expected: 5, got: 6', '', [11, 13, 16]],
  ['ctest', ['cart'], '/home/runner/work/shop/shop/tests/cart.c:7: expected 5, got 6', 'tests/cart.c:7', [10, 11, 11]],
  ['cucumber-js', ['Adding up'], 'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal: 3 !== 5', 'features/cart.feature:7', [10, 13, 22]],
  ['cucumber-ruby', ['Adding up'], 'expected: 5, got: 3', 'features/cart.feature:7', [12, 16, 22]],
  ['deno', ['adds up'], 'AssertionError: Expected values to be strictly equal: 3 !== 5', 'test/cart.test.js:10', [15, 16, 22]],
  ['doctest', ['adds up'], 'CHECK( total(2, 3) == 5 ) is NOT correct! values: CHECK( 6 == 5 )', 'tests/cart_test.cpp:13', [9, 11, 12]],
  ['eunit', ['cart_tests: adds_up_test'], 'error:{assertEqual,[{module,cart_tests}, {line,10}, {expression,"total ( 2 , 3 )"}, {expected,5}, {value,6}]} output:<<"">>', 'test/cart_tests.erl:10', [9, 18, 23]],
  ['eunit-rebar3', ['cart_tests:adds_up_test/0'], 'Failure/Error: ?assertEqual(5, total ( 2 , 3 )): expected: 5, got: 6', '', [14, 15, 20]],
  ['exunit', ['test adds up (CartTest)'], 'Assertion with == failed: left: 3, right: 5', 'test/cart_test.exs:10', [12, 14, 19]],
  ['ginkgo-1', ['Cart adds up'], 'Expected <int>: 6 to equal <int>: 5', 'cart_test.go:24', [13, 19, 24]],
  ['go-panic', ['TestCart'], 'panic: runtime error: index out of range [0] with length 0', 'cart/cart_test.go:5', [9, 10, 27]],
  ['go-testify', ['TestCart/total'], 'Not equal: expected: 5, actual: 6', 'cart/cart_test.go:17', [5, 9, 12]],
  ['go-timeout', ['TestCart'], 'panic: test timed out after 1s', 'cart/cart_test.go:15', [9, 9, 41]],
  ['go-verbose', ['TestCart/total'], 'got 6, want 5', 'cart/cart_test.go:14', [10, 10, 10]],
  ['googletest', ['Cart.AddsUp'], 'Expected equality of these values: total(2, 3) (Which is: 6) 5', 'tests/cart_test.cpp:12', [12, 14, 19]],
  ['gotestsum', ['TestCart/total'], 'got 6, want 5', 'cart/cart_test.go:14', [7, 7, 7]],
  ['gradle', ['CartTest > addsUp()'], 'org.opentest4j.AssertionFailedError at CartTest.java:15', 'src/test/java/shop/CartTest.java:15', [26, 27, 27]],
  ['gradle-verbose', ['CartTest > addsUp()'], 'org.opentest4j.AssertionFailedError: expected: <5> but was: <3>', 'src/test/java/shop/CartTest.java:15', [26, 27, 34]],
  ['hspec', ['Cart adds up'], 'expected: 5, but got: 3', 'test/CartSpec.hs:12', [13, 15, 16]],
  ['jasmine', ['cart adds up'], 'Expected 3 to be 5.', 'spec/cart.spec.js:10', [10, 12, 16]],
  ['jasmine-spec-reporter', ['cart adds up'], 'Expected 3 to be 5.', 'spec/cart.spec.js:10', [17, 18, 20]],
  ['jest', ['cart › adds up'], 'Expected: 5, Received: 3', 'test/cart.test.js:10', [23, 27, 38]],
  ['julia', ['adds up'], 'Expression: total([2, 3]) == 5: Evaluated: 3 == 5', 'test/runtests.jl:11', [7, 8, 23]],
  ['junit4', ['shop.CartTest.addsUp'], 'java.lang.AssertionError: expected:<5> but was:<3>', 'src/test/java/shop/CartTest.java:15', [10, 11, 16]],
  ['junit5', ['CartTest:addsUp()'], 'org.opentest4j.AssertionFailedError: expected: <5> but was: <3>', 'src/test/java/shop/CartTest.java:15', [16, 18, 29]],
  ['karma', ['cart adds up'], 'Expected 3 to be 5.', 'src/cart.spec.js:8', [13, 14, 17]],
  ['karma-mocha-reporter', ['adds up'], 'Expected 3 to be 5.', 'src/cart.spec.js:8', [24, 26, 29]],
  ['meson', ['unit - shop:cart'], '../tests/cart.c:7: expected 5, got 6', 'tests/cart.c:7', [8, 12, 13]],
  ['minitest', ['CartTest#test_adds_up', 'CartTest#test_no_cart'], 'Expected: 5, Actual: 3', 'test/cart_test.rb:11', [14, 16, 26]],
  ['minitest-reporters', ['test_adds_up#Minitest::Result', 'test_no_cart#Minitest::Result'], 'Expected: 5, Actual: 3', 'test/cart_test.rb:13', [8, 10, 23]],
  ['mocha', ['cart adds up'], 'AssertionError: expected 3 to equal 5', 'test/cart.js:11', [20, 23, 30]],
  ['mocha-junit-xml', ['cart.adds up'], 'expected 3 to equal 5', 'test/cart.js:11', [3, 3, 12]],
  ['nextest', ['shop adds_up'], 'assertion `left == right` failed: left: 3, right: 5', 'src/lib.rs:12', [21, 37, 57]],
  ['node-tap', ['has the total'], 'Expected: 5, Received: 3', 'test/cart.js:11', [15, 34, 39]],
  ['node-test', ['adds up'], 'AssertionError [ERR_ASSERTION]: Expected values to be strictly equal: 3 !== 5', 'test/cart.js:12', [21, 23, 42]],
  ['node-test-tap', ['adds up'], 'Expected values to be strictly equal: 3 !== 5', 'test/cart.js:12', [15, 22, 41]],
  ['nunit-2', ['Shop.CartTests.AddsUp'], 'Expected: 5, But was: 3', '', [13, 14, 19]],
  ['phpt', ['Adding up [tests/cart.phpt]'], '001+ int(3)', '', [20, 21, 24]],
  ['phpunit', ['Shop\\CartTest::testAddsUp'], 'Failed asserting that 3 is identical to 5.', 'tests/CartTest.php:14', [14, 15, 17]],
  ['playwright', ['[api] › tests/cart.spec.js:9:1 › adds up'], 'Expected: 5, Received: 3', 'tests/cart.spec.js:10', [16, 18, 32]],
  ['prove', ['adds up'], "got: '6', expected: '5'", 't/cart.t:5', [6, 8, 9]],
  ['pytest', ['tests/test_cart.py::test_adds_up'], 'assert 3 == 5', 'tests/test_cart.py:10', [13, 17, 20]],
  ['pytest-junit-xml', ['tests.test_cart.test_adds_up'], 'assert 3 == 5', 'tests/test_cart.py:10', [8, 10, 13]],
  ['qunit', ['adds up'], 'actual: 3, expected: 5', 'test/cart.js:10', [8, 12, 16]],
  ['rspec', ['Cart takes no cart', 'Cart adds up'], "undefined method `drop' for nil:NilClass", 'lib/cart.rb:3', [29, 33, 47]],
  ['surefire', ['shop.CartTest.addsUp'], 'java.lang.AssertionError: expected:<5> but was:<3>', 'src/test/java/shop/CartTest.java:15', [18, 20, 21]],
  ['surefire-junit-xml', ['shop.CartTest.addsUp'], 'expected:<5> but was:<3>', 'src/test/java/shop/CartTest.java:15', [4, 4, 6]],
  ['surefire-summary', ['CartTest.addsUp', 'CartTest.takesNoCart'], 'expected:<5> but was:<3>', '', [9, 9, 11]],
  ['tape', ['has the total'], 'expected: 5, actual: 3', 'test/cart.js:11', [10, 13, 24]],
  ['tasty', ['adds up'], 'expected: 5, but got: 3', 'test/Cart.hs:10', [8, 10, 12]],
  ['test-unit', ['test_adds_up(CartTest)', 'test_no_cart(CartTest)'], '<5> expected but was <3>', 'test/cart_test.rb:11', [9, 18, 35]],
  ['testng', ['addsUp'], 'java.lang.AssertionError: expected [5] but found [3]', 'src/test/java/shop/CartTest.java:15', [12, 13, 44]],
  ['testthat', ['adds up'], 'Expected `total(c(2, 3))` to equal 5.', 'tests/testthat/test-cart.R:9', [12, 13, 16]],
  ['testthat-check', ['adds up'], 'Expected `total(c(2, 3))` to equal 5.', 'tests/testthat/test-cart.R:9', [10, 11, 14]],
  ['unittest', ['test_no_cart (tests.test_cart.CartTest.test_no_cart)', 'test_adds_up (tests.test_cart.CartTest.test_adds_up)'], "TypeError: 'NoneType' object is not subscriptable", 'shop/cart.py:2', [10, 20, 29]],
  ['vitest', ['test/cart.test.js > cart > adds up'], 'AssertionError: expected 3 to be 5 // Object.is equality', 'test/cart.test.js:11', [18, 19, 33]],
]

/** Model-written imitations, in fixtures/tests. docs/test-runners.md says why they are not recorded. */
// prettier-ignore
const TYPED: Row[] = [
  ['dart', ['cart adds up'], 'Expected: <2>, Actual: <1>', 'test/cart_test.dart:9', [1, 2, 4]],
  ['dotnet', ['Shop.CartTests.AddsUp'], 'Assert.Equal() Failure: Values differ', 'tests/CartTests.cs:9', [2, 4, 6]],
  ['ginkgo-2', ['Cart adds up'], 'Expected <int>: 1 to equal <int>: 2', 'cart/cart_test.go:9', [3, 7, 11]],
  ['go', ['TestCart/total'], 'got 1, want 2', 'cart_test.go:9', [1, 4, 4]],
  ['jest', ['cart › adds up'], 'Expected: 2, Received: 1', 'src/cart.test.js:9', [7, 11, 14]],
  ['nunit-3', ['Shop.CartTests.AddsUp'], 'Expected: 2, But was: 1', 'tests/CartTests.cs:9', [1, 2, 4]],
  ['pest', ['Tests\\CartTest > it adds up'], 'Failed asserting that 1 is identical to 2.', 'tests/CartTest.php:9', [1, 2, 4]],
  ['pester', ['adds up'], 'Expected 2, but got 1.', 'tests/Cart.Tests.ps1:9', [2, 3, 4]],
  ['scalatest', ['should add up'], '1 did not equal 2 (CartSpec.scala:9)', 'CartSpec.scala:9', [2, 3, 3]],
  ['surefire-3', ['shop.CartTest.addsUp'], 'org.opentest4j.AssertionFailedError: expected: <2> but was: <1>', 'src/test/java/shop/CartTest.java:9', [2, 4, 6]],
  ['surefire-old', ['shop.CartTest.addsUp'], 'java.lang.IllegalStateException: empty', 'src/test/java/shop/CartTest.java:9', [2, 4, 5]],
  ['swift-testing', ['addsUp()'], 'Expectation failed: (total → 1) == 2', 'CartTests.swift:9', [2, 2, 2]],
  ['xcpretty', ['testAddsUp'], 'XCTAssertTrue failed', 'Tests/CartTests.swift:9', [5, 6, 10]],
  ['xctest', ['CartTests.testAddsUp'], 'XCTAssertEqual failed: ("1") is not equal to ("2")', 'Tests/CartTests.swift:9', [2, 2, 2]],
  ['xunit', ['Shop.CartTests.AddsUp'], 'Assert.Equal() Failure', 'tests/CartTests.cs:9', [1, 2, 4]],
]

const RECORDINGS = CASES.filter(({ name }) => name.startsWith('runners/'))

function recording(name: string) {
  const found = RECORDINGS.find((each) => each.name === `runners/${name}`)
  if (!found) throw new Error(`No recording is called ${name}`)
  return found
}

function expectReading(verdict: Finding | undefined, [, tests, message, location, [startLine, line, endLine]]: Row) {
  expect(verdict).toMatchObject({ cause: 'test.failure', tests })
  expect(verdict?.failures?.[0]?.message).toBe(message)
  expect(verdict?.location ? `${verdict.location.path}:${verdict.location.line}` : '').toBe(location)
  expect(verdict?.evidence[0]).toMatchObject({ startLine, line, endLine })
}

test('each of forty failed tests is listed once, with a reason', async () => {
  const failures = withRole(await reportOn(recording('pytest-forty')), 'cause').flatMap((each) => each.failures ?? [])

  expect(new Set(failures.map(({ name }) => name)).size).toBe(40)
  expect(failures.filter(({ message, location }) => message !== '' && location)).toHaveLength(40)
})

test('every recording is tested here', () => {
  const names = [...RECORDED.map(([name]) => name), 'pytest-forty']

  expect(names.map((name) => `runners/${name}`).sort()).toEqual(RECORDINGS.map(({ name }) => name).sort())
})

test.each(RECORDED)('%s gives the failed tests, with message, location and lines', async (...row) => {
  const causes = withRole(await reportOn(recording(row[0])), 'cause')

  expect(causes).toHaveLength(1)
  expectReading(causes[0], row)
})

test.each(TYPED)('typed %s gives the failed tests, with message, location and lines', async (...row) => {
  const [name, , , location] = row
  const jobs = [{ id: 'job', name: 'job', inputs: [inputOf('job.log', fixture(`tests/${name}.log`))] }]
  // A JVM frame names no folder, so it takes the repository's files to place it.
  const { report } = await analyse({ jobs, listRepositoryFiles: async () => [location.replace(/:\d+$/, '')] })

  expect(outline(report)).toEqual(['cause test.failure'])
  expectReading(report.findings[0], row)
})

describe('behind timestamps, colours and carriage returns', () => {
  const inLogs = RECORDED.filter(([name]) => !name.endsWith('-xml'))

  test.each([
    ...inLogs.map(([name, tests]) => ({ path: `cases/runners/${name}/job.log`, tests })),
    ...TYPED.map(([name, tests]) => ({ path: `tests/${name}.log`, tests })),
  ])('$path is read the same', async ({ path, tests }) => {
    const dressed = fixture(path).replace(/([^\n]*)\n/g, (_, line: string) => {
      const text = line.startsWith('##[') ? line : `\x1b[31m${line}\x1b[0m`
      return `2026-03-02T10:00:00.0000000Z ${text}\r\n`
    })

    expect((await diagnoseText(dressed)).findings[0]?.tests).toEqual(tests)
  })
})

test("Mocha's report goes on through a message that it does not indent", async () => {
  const log = fixture('cases/runners/mocha/job.log').replace('3 to equal 5', '{\n  total: 3\n} to be null')

  expect((await diagnoseText(log)).findings[0]?.evidence[0]).toMatchObject({ startLine: 20, line: 23, endLine: 32 })
})
