import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { DEFAULT_CONFIG } from '../../src/config/config.js'
import { loadConfig } from '../../src/config/load.js'
import { parseConfig } from '../../src/config/parse.js'
import { fixture, inputOf } from '../support/diagnose.js'

const EXAMPLE = fixture('config/faultmark.yml')
const RULE = 'rules:\n  - id: a\n    pattern: gone\n    cause: unknown\n    title: Gone\n'
const mistakesIn = (text: string) => parseConfig(text, 'f.yml').mistakes

describe('a mistake', () => {
  it.each([
    ['\nrulez: []', 'f.yml:2: `rulez`: unknown key. Did you mean `rules`? Expected one of `version`, `rules`'],
    [`${RULE}    advise: x`, 'f.yml:6: `rules[0].advise`: unknown key. Did you mean `advice`?'],
    ['limits:\n  total-bytes: 5', 'f.yml:2: `limits.total-bytes`: unknown key. Did you mean `totalBytes`?'],
    ['limits:\n  seconds: 5m', 'f.yml:2: `limits.seconds`: expected a whole number, not the text `5m`.'],
    ['limits:\n  seconds: 0', 'f.yml:2: `limits.seconds`: expected 1 or more.'],
    ['version: 2', 'f.yml:1: `version`: expected 1; a later version needs a later faultmark.'],
    ['- rules', 'f.yml:1: expected keys with values, not a list.'],
    [
      'disable:\n  - dns.nosuchhost',
      'f.yml:2: `disable[0]`: `dns.nosuchhost` is not known. Did you mean `dns.no-such-host`?',
    ],
    [
      'overrides:\n  dns.nosuchhost: {}',
      'f.yml:2: `overrides.dns.nosuchhost`: unknown key. Did you mean `dns.no-such-host`?',
    ],
    [
      'overrides:\n  dns.no-such-host:\n    runbok: x',
      'f.yml:3: `overrides.dns.no-such-host.runbok`: unknown key. Did you mean `runbook`?',
    ],
    [RULE.replace('unknown', 'dns'), 'f.yml:4: `rules[0].cause`: `dns` is not known. Did you mean `network.dns`?'],
    [RULE.replace('    title: Gone\n', ''), 'f.yml:2: `rules[0]`: expected the key `title`.'],
    [RULE.replace('gone', "'a(?=b)'"), 'f.yml:3: `rules[0].pattern`: expected a pattern in RE2 syntax'],
    [RULE.replace('gone', "[ok, 'a(']"), 'f.yml:3: `rules[0].pattern[1]`: expected a pattern in RE2 syntax'],
    [RULE.replace('gone', "'.*'"), 'this one matches an empty line'],
    [RULE.replace('gone', '"\\d+ gone"'), 'put a pattern in single quotes'],
    [RULE.replace('gone', 'error: gone'), 'f.yml:3: expected valid YAML'],
    [RULE.replace('gone', '(?<pool>x)').replace('Gone', 'No {pol}'), 'Did you mean `{pool}`?'],
    [RULE.replace('id: a', 'id: dns.no-such-host'), 'f.yml:2: `rules[0].id`: expected an id of its own'],
    [`${RULE}    runbook: javascript:alert(1)`, 'f.yml:6: `rules[0].runbook`: expected an address'],
    [`${RULE}    keywords: [a^b]`, 'expected 3 to 100 ASCII characters'],
    [`${RULE}    examples:\n      match:\n        - error: gone`, 'Quote what holds `: `'],
    [RULE.replace(' Gone', ''), 'f.yml:5: `rules[0].title`: expected text, or a list of texts, not nothing.'],
    ['```yaml\n' + RULE + '```', 'remove the Markdown fence'],
    [`version:\u00a01\n${RULE}`, 'no-break spaces'],
    ['limits:\n  seconds: 1\n  seconds: 2', 'f.yml:3: expected valid YAML. Map keys must be unique'],
    ['rules: *nowhere', 'f.yml:1: expected valid YAML'],
  ])('in %j is placed and explained', (text, expected) => {
    expect(mistakesIn(text)).toEqual([expect.stringContaining(expected)])
  })

  it('leaves the built-in rules in force, and the redactions that are valid', () => {
    const config = parseConfig(`${RULE}redact: ['(', 'acme_\\d+']`, 'f.yml')
    expect(config.rules).toBe(DEFAULT_CONFIG.rules)
    expect(config.findSecrets?.('key acme_12')).toEqual([{ start: 4, end: 11 }])
  })

  it.each([
    ['redact: [a', true],
    ["redact: [a, 'b(?=c)']", true],
    ['redact:\n  pattern: a', true],
    ['redacts: [a]', true],
    ['redcat: [a]', true],
    ['ignore:\n  redact: [a]', true],
    ['redact: [a]\nredact: [b]', true],
    ['- redact: a', true],
    ['rules: [', false],
    ['rulez: []\nredact: [a]', false],
    ['rulez: []\nredact:', false],
    ['rulez: []\n# redact: [a]', false],
  ])('in %j leaves secrets unknown: %s', (text, expected) => {
    expect(parseConfig(text, 'f.yml').hasUnknownSecrets).toBe(expected)
  })

  it('never throws, wherever a file is damaged', () => {
    const damage = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(20), fc.string({ maxLength: 4 }))
    const isPlaced = ([at, length, text]: [number, number, string]) =>
      mistakesIn(EXAMPLE.slice(0, at) + text + EXAMPLE.slice(at + length)).every((each) => /^f\.yml:\d+: /.test(each))
    fc.assert(fc.property(damage, isPlaced), { seed: 1, numRuns: 300 })
  })
})

it.each(['', '# nothing yet\n', 'rules:\nignore:\n  lines:\nlimits:\n  seconds:\n'])(
  'takes %j as the defaults',
  (text) => {
    expect(parseConfig(text, 'f.yml')).toMatchObject({ mistakes: [], limits: DEFAULT_CONFIG.limits })
  },
)

it.each([
  ['a BOM and CRLF', Buffer.from(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`)],
  ['lone CRs', Buffer.from(EXAMPLE.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\uFEFF${EXAMPLE}`, 'utf16le')],
])('reads a file saved with %s', async (_, bytes) => {
  const { mistakes, rules } = await loadConfig(inputOf('f.yml', bytes))
  expect([mistakes, rules[0].id]).toEqual([[], 'team.licence-seats'])
})

it('refuses a file too large to be a config', async () => {
  const { mistakes } = await loadConfig(inputOf('f.yml', '#'.repeat(600_000)))
  expect(mistakes).toEqual(['Could not read f.yml: it is larger than 512 KiB.'])
})
