import type { Failure } from '../failure.js'

/** Beyond so many, a file's tests are no longer looked for in the log, which takes a comparison for each pair. */
const MAX_PAIRED = 1000

/** What a log's name has and a file of results lacks, or has in another order. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^\[[^\]]+\] › (\S+):\d+:\d+ /, '$1 '], // Playwright
  [/^(\w+) \((?:([\w.]+)\.\1|([\w.]+))\)/, '$2$3.$1'], // unittest
  [/\.py::|\(\)/g, ' '],
  [/[\s./\\:#>›$]+/g, ' '],
]

/**
 * The first report of each test, with what is to stand for it. A test that both a log and a file of results report
 * keeps the log's name, which is the one its runner knows, and takes from the file what the log lacks.
 */
export function distinctTests(failures: readonly Failure[]): Map<Failure, Failure> {
  const parents = new Set(failures.flatMap(({ name }) => goParentsOf(name)))
  const byKey = new Map<string, Failure>()
  for (const failure of failures) {
    const isParent = (failure.isFromResults === true || failure.message === '') && parents.has(failure.name)
    if (!isParent && !byKey.has(keyOf(failure))) byKey.set(keyOf(failure), failure)
  }
  const tests = [...byKey.values()]
  const kept = new Map(tests.map((test) => [test, test]))
  for (const [logged, filed] of pairsIn(tests)) {
    const [first, second] = tests.indexOf(logged) < tests.indexOf(filed) ? [logged, filed] : [filed, logged]
    kept.set(first, completed(logged, filed)).delete(second)
  }
  return kept
}

/** Pairs those of the same name first. Of the rest, one name may lack the other's package or file. */
function pairsIn(tests: readonly Failure[]): [logged: Failure, filed: Failure][] {
  const wordsOfEach = (some: readonly Failure[]): Map<Failure, string> =>
    new Map(some.slice(0, MAX_PAIRED).map((test) => [test, wordsOf(test.name)]))
  const logged = wordsOfEach(tests.filter((test) => !isRetold(test)))
  const filed = wordsOfEach(tests.filter(isRetold))
  const pairs: [Failure, Failure][] = []
  for (const fits of [(a: string, b: string) => a === b, (a: string, b: string) => a.endsWith(b) || b.endsWith(a)]) {
    for (const [result, words] of filed) {
      const [test] = [...logged].find(([, other]) => fits(words, other)) ?? []
      if (!test) continue
      pairs.push([test, result])
      logged.delete(test)
      filed.delete(result)
    }
  }
  return pairs
}

/** Another program's account of a test: a file of results, or a closing list that only has its name. */
function isRetold({ isFromResults, message, locations, address }: Failure): boolean {
  return isFromResults ?? (message === '' && locations.length === 0 && address === undefined)
}

function keyOf({ tool, name, section, address = {}, locations: [place] }: Failure): string {
  const { file, line, unit, parents } = address
  // Without an address, only where they failed tells namesakes apart.
  return JSON.stringify([tool, name, section, parents, file ?? unit ?? place, line])
}

function wordsOf(name: string): string {
  return ` ${RESPELLINGS.reduce((text, [pattern, to]) => text.replace(pattern, to), name).trim()}`
}

function completed(test: Failure, result: Failure): Failure {
  // Gradle logs no more than the class of the error and its place.
  const saysWhy = test.message !== '' && !/^\S+ at \S+:-?\d+$/.test(test.message)
  return {
    ...test,
    message: saysWhy ? test.message : result.message || test.message,
    locations: [...test.locations, ...result.locations],
  }
}

/** Go's JSON events, and the files made of them, have a failure for each parent of a failed subtest. */
function goParentsOf(name: string): string[] {
  const start = name.search(/(?:^|\.)Test\w*\//)
  if (start < 0) return []
  return [...name.matchAll(/\//g)].flatMap(({ index }) => (index > start ? name.slice(0, index) : [])).slice(0, 10)
}
