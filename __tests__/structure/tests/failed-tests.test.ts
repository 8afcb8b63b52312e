import { describe, expect, test } from '@jest/globals'
import { analyse } from '../../../src/analysis/analyse.js'
import { diagnoseText, fixture, inputOf, outline } from '../../support/diagnose.js'

type Row = [
  fixture: string,
  tests: string[],
  message: string,
  location: string,
  lines: [start: number, key: number, end: number],
]

// prettier-ignore
const ROWS: Row[] = [
  ['ant', ['shop.CartTest.addsUp'], 'expected:<2> but was:<1>', 'src/test/java/shop/CartTest.java:9', [3, 5, 6]],
  ['automake', ['test-cart'], '', '', [3, 3, 3]],
  ['ava', ['adds up'], 'Error thrown in test', '', [2, 2, 2]],
  ['bats', ['adds up'], '\'[ "$total" = 2 ]\' failed', 'test/cart.bats:9', [2, 4, 4]],
  ['bazel', ['//shop:cart_test'], 'FAILED in 0.2s', '', [2, 2, 2]],
  ['boost', ['cart/adds_up'], 'check total() == 2 has failed [1 != 2]', 'tests/cart.cpp:9', [1, 1, 1]],
  ['bun', ['cart > adds up'], 'error: expect(received).toBe(expected)', 'src/cart.test.ts:9', [2, 2, 8]],
  ['busted', ['cart adds up'], 'spec/cart_spec.lua:9: Expected objects to be equal.', 'spec/cart_spec.lua:9', [1, 3, 7]],
  ['cargo', ['total'], "assertion 'left == right' failed", 'src/lib.rs:9', [7, 11, 13]],
  ['catch2', ['Cart adds up'], 'REQUIRE( total() == 2 )', 'tests/cart.cpp:9', [1, 9, 11]],
  ['clojure', ['adds-up'], 'expected: (= 2 (total))', 'cart_test.clj:9', [1, 4, 5]],
  ['common-test', ['cart_SUITE:adds_up'], '{badmatch,1}', '', [2, 3, 3]],
  ['ctest', ['cart'], 'tests/cart.c:9: expected 2', 'tests/cart.c:9', [2, 4, 4]],
  ['cucumber', ['Adding up'], '', 'features/cart.feature:9', [2, 2, 2]],
  ['dart', ['cart adds up'], 'Expected: <2>', 'test/cart_test.dart:9', [1, 2, 4]],
  ['deno', ['adds up'], 'AssertionError: Values are not equal.', 'cart_test.ts:9', [3, 4, 5]],
  ['doctest', ['adds up'], 'CHECK( total() == 2 ) is NOT correct!', 'tests/cart.cpp:9', [2, 4, 5]],
  ['dotnet', ['Shop.CartTests.AddsUp'], 'Assert.Equal() Failure: Values differ', 'tests/CartTests.cs:9', [2, 4, 6]],
  ['eunit', ['cart_tests: total_test'], 'error:{badmatch,1}', 'test/cart_tests.erl:9', [1, 3, 3]],
  ['exunit', ['test adds up (CartTest)'], 'Assertion with == failed', 'test/cart_test.exs:9', [1, 3, 5]],
  ['ginkgo', ['Cart adds up'], 'Expected', 'cart/cart_test.go:9', [3, 7, 11]],
  ['go-panic', ['TestTotal'], 'panic: no prices', 'cart/cart.go:9', [1, 2, 7]],
  ['go-timeout', ['TestTotal'], 'panic: test timed out after 30s', 'cart/cart_test.go:9', [1, 1, 7]],
  ['go-verbose', ['TestCart/total'], 'Not equal: expected: 2', 'cart_test.go:9', [6, 8, 10]],
  ['go', ['TestCart/total'], 'got 1, want 2', 'cart_test.go:9', [1, 4, 4]],
  ['googletest', ['Cart.AddsUp'], 'Value of: cart.full()', 'tests/cart_test.cc:9', [1, 3, 5]],
  ['gotestsum', ['TestCart/total'], 'got 1, want 2', 'cart_test.go:9', [4, 5, 6]],
  ['gradle', ['CartTest > addsUp()'], 'org.opentest4j.AssertionFailedError at CartTest.java:9', 'src/test/java/shop/CartTest.java:9', [5, 6, 6]],
  ['hspec', ['Cart adds up'], 'expected: 2', 'test/CartSpec.hs:9', [3, 5, 6]],
  ['jasmine', ['cart adds up'], 'Expected 1 to be 2.', 'spec/cart.js:9', [2, 4, 6]],
  ['jest', ['cart › adds up'], 'Expected: 2, Received: 1', 'src/cart.test.js:9', [7, 11, 14]],
  ['julia', ['adds up'], 'Expression: total() == 2', 'test/runtests.jl:9', [1, 2, 3]],
  ['junit-console', ['CartTest:addsUp()'], 'java.lang.AssertionError: empty', 'src/test/java/shop/CartTest.java:9', [2, 4, 5]],
  ['karma', ['cart adds up'], 'Expected 1 to be 2.', 'src/cart.spec.ts:9', [1, 2, 3]],
  ['meson', ['shop:unit / cart'], 'exit status 1', '', [2, 2, 2]],
  ['minitest', ['CartTest#test_adds_up'], 'Expected: 2', 'test/cart_test.rb:9', [1, 3, 4]],
  ['mocha', ['cart adds up'], 'AssertionError: expected 1 to equal 2', 'test/cart.js:9', [8, 10, 11]],
  ['nextest', ['shop cart::total'], 'the cart is empty', 'src/cart.rs:9', [2, 5, 5]],
  ['node-test', ['adds up'], 'AssertionError [ERR_ASSERTION]: 1 == 2', 'test/cart.js:9', [2, 3, 4]],
  ['nunit', ['Shop.CartTests.AddsUp'], 'Expected: 2', 'tests/CartTests.cs:9', [1, 2, 4]],
  ['pest', ['Tests\\CartTest > it adds up'], 'Failed asserting that 1 is identical to 2.', 'tests/CartTest.php:9', [1, 2, 4]],
  ['pester', ['adds up'], 'Expected 2, but got 1.', 'tests/Cart.Tests.ps1:9', [2, 3, 4]],
  ['phpt', ['Adding up [tests/cart.phpt]'], '001+ int(1)', '', [1, 2, 5]],
  ['phpunit', ['Shop\\CartTest::testAddsUp'], 'Failed asserting that 1 is identical to 2.', 'tests/CartTest.php:9', [3, 4, 6]],
  ['playwright', ['[chromium] › cart.spec.js:7:1 › adds up'], 'Error: expect(received).toBe(expected) // Object.is equality', 'cart.spec.js:9', [3, 5, 7]],
  ['prove', ['adds up', 't/cart.t'], "got: '1'", 't/cart.t:9', [1, 3, 8]],
  ['pytest', ['tests/test_cart.py::test_total'], 'assert 1 == 2', 'tests/test_cart.py:9', [7, 11, 13]],
  ['rspec', ['Cart adds up'], 'expected: 2', 'spec/cart_spec.rb:9', [9, 12, 14]],
  ['scalatest', ['should add up'], '1 did not equal 2 (CartSpec.scala:9)', 'CartSpec.scala:9', [2, 3, 3]],
  ['surefire-2', ['shop.CartTest.addsUp'], 'java.lang.IllegalStateException: empty', 'src/test/java/shop/CartTest.java:9', [2, 4, 5]],
  ['surefire-summary', ['CartTest.addsUp', 'CartTest.taxes'], 'expected: <2> but was: <1>', '', [2, 2, 4]],
  ['surefire', ['shop.CartTest.addsUp'], 'org.opentest4j.AssertionFailedError: expected: <2> but was: <1>', 'src/test/java/shop/CartTest.java:9', [2, 4, 6]],
  ['swift-testing', ['addsUp()'], 'Expectation failed: (total → 1) == 2', 'CartTests.swift:9', [2, 2, 2]],
  ['tap', ['adds up'], '1 == 2', 'test/cart.js:9', [2, 5, 6]],
  ['tasty', ['adds up'], 'expected: 2', 'test/Cart.hs:9', [2, 4, 5]],
  ['testng', ['shop.CartTest.addsUp'], 'java.lang.AssertionError: expected [2] but found [1]', 'src/test/java/shop/CartTest.java:9', [1, 2, 3]],
  ['testthat', ['adds up'], 'total() not equal to 2.', 'test-cart.R:9', [1, 2, 2]],
  ['unittest', ['test_total (tests.test_cart.CartTest)'], 'AssertionError: 1 != 2', 'tests/test_cart.py:9', [4, 11, 11]],
  ['vitest', ['src/cart.test.js > cart > adds up'], 'AssertionError: expected 1 to be 2', 'src/cart.test.js:9', [6, 7, 8]],
  ['xcpretty', ['testAddsUp'], 'XCTAssertTrue failed', 'Tests/CartTests.swift:9', [5, 6, 10]],
  ['xctest', ['CartTests.testAddsUp'], 'XCTAssertEqual failed: ("1") is not equal to ("2")', 'Tests/CartTests.swift:9', [2, 2, 2]],
  ['xunit', ['Shop.CartTests.AddsUp'], 'Assert.Equal() Failure', 'tests/CartTests.cs:9', [1, 2, 4]],
]

/** A JVM frame names no folder, so it takes the repository's files to place it. */
async function diagnoseIn(text: string, file: string) {
  const jobs = [{ id: 'job', name: 'job', inputs: [inputOf('job.log', text)] }]
  return (await analyse({ jobs, listRepositoryFiles: async () => [file] })).report
}

describe.each(ROWS)('%s', (name, tests, message, location, [startLine, line, endLine]) => {
  const log = fixture(`tests/${name}.log`)

  test('gives the failed tests, with message, location and lines', async () => {
    const report = await diagnoseIn(log, location.replace(/:\d+$/, ''))
    const [verdict] = report.findings

    expect(outline(report)).toEqual(['cause test.failure'])
    expect(verdict?.tests).toEqual(tests)
    expect(verdict?.summary).toContain(message === '' ? 'reported the failure' : message)
    expect(verdict?.location ? `${verdict.location.path}:${verdict.location.line}` : '').toBe(location)
    expect(verdict?.evidence[0]).toMatchObject({ startLine, line, endLine })
  })

  test('is read the same behind timestamps, colours and carriage returns', async () => {
    const dressed = log.replace(/^(.*)\n/gm, '2026-03-02T10:00:00.0000000Z \x1b[31m$1\x1b[0m\r\n')

    expect((await diagnoseText(dressed)).findings[0]?.tests).toEqual(tests)
  })
})

test("Mocha's report goes on through a message that it does not indent", async () => {
  const log = fixture('tests/mocha.log').replace('1 to equal 2', '{\n  total: 1\n} to be null')

  expect((await diagnoseText(log)).findings[0]?.evidence[0]).toMatchObject({ startLine: 8, line: 10, endLine: 13 })
})
