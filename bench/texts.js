// What the benchmark's inputs hold. Each generator is an endless series of texts.
import { readFileSync } from 'node:fs'

const STAMP = '2026-03-02T10:00:00.1234567Z'
const fixture = (name) => readFileSync(new URL(`../fixtures/logs/${name}`, import.meta.url), 'utf8')
const TROUBLES = ['teardown-loop.log', 'cluster-events.log', 'rollout/job.log'].map(fixture)

// Digits would fold into one finding.
const wordOf = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit])

const STEPS = {
  'mvn package': (n) =>
    `[INFO] Downloaded from central: https://repo.example.com/org/${wordOf(n)}/1.${n % 9}/core.jar (${n % 900} kB)`,
  make: (n) => `gcc -O2 -Wall -Iinclude -DNDEBUG -c src/${wordOf(n)}/parser.c -o build/${wordOf(n)}/parser.o`,
  'cargo build': (n) => `\x1b[1m\x1b[32m   Compiling\x1b[0m ${wordOf(n)} v0.${n % 40}.2`,
  'pytest -v': (n) => `tests/test_${wordOf(n % 97)}.py::test_${wordOf(n)} PASSED [ ${n % 100}%]`,
  './serve.sh': (n) =>
    n % 200 === 0
      ? `level=error msg="could not refresh ${wordOf(n)}" attempt=${n % 5}`
      : `level=info msg="request served" path=/api/${wordOf(n)} status=200 took=${n % 80}ms`,
}
const STEP_LINES = 2000

export function* ciLog() {
  for (let round = 0; ; round++) {
    for (const [command, lineOf] of Object.entries(STEPS)) {
      const output = Array.from({ length: STEP_LINES }, (_, line) => lineOf(round * STEP_LINES + line))
      const lines = [`##[group]Run ${command}`, 'shell: /usr/bin/bash -e {0}', '##[endgroup]', ...output]
      yield lines.map((line) => `${STAMP} ${line}\n`).join('')
    }
    yield TROUBLES[round % TROUBLES.length]
  }
}

const ERRORS = [
  (word) => `curl: (6) Could not resolve host: ${word}.example.com`,
  (word) => `src/${word}.c:12:5: error: use of undeclared identifier '${word}' in the body of this function`,
  (word) => `ERROR the ${word} widget is out of alignment with the rest of the assembly, and has been set aside`,
]

export function* distinctErrors() {
  for (let line = 0; ; line++) yield `${STAMP} ${ERRORS[line % ERRORS.length](wordOf(line))}\n`
}

export function* oneLine() {
  for (let word = 0; ; word++) yield `${wordOf(word)} lorem ipsum dolor sit amet `
}

const EVENT_COPIES = 22

/** The events of a busy cluster: the fixture's, in copies whose objects have other names, as those of each cluster do. */
export function clusterEvents(cluster = 0) {
  const [heading, ...rows] = fixture('cluster-events.log').trimEnd().split('\n')
  const renamed = (_, copy) => {
    const start = wordOf(String(cluster * EVENT_COPIES + copy).padStart(5, '0'))
    return rows.map((row) => row.replace(/(?<=\s[a-z]+\/)[a-z-]{5}/, start))
  }
  return [heading, ...Array.from({ length: EVENT_COPIES }, renamed).flat()].join('\n')
}
