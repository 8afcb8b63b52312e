import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { redact } from '../../src/report/redact.js'
import { FORMAT_PATTERNS } from '../../src/report/redact/formats.js'
import { LINK_PATTERNS } from '../../src/report/redact/links.js'
import { OPTION_PATTERNS } from '../../src/report/redact/options.js'
import { KEY_PATTERNS } from '../../src/report/redact/private-keys.js'
import { STRAY_PATTERNS } from '../../src/report/redact/stray-words.js'
import { worstStepsOf } from '../rules/backtracking.js'
import { filled, ORDINARY_LINES, SECRET_FORMS } from '../support/redaction.js'
import { BODY, body, TOKENS } from '../support/secrets.js'

const ENCODINGS: Record<string, (text: string) => string> = {
  plain: (text) => text,
  JSON: (text) => JSON.stringify({ message: `failed:\n${text}\nretrying` }),
  'JSON in JSON': (text) => JSON.stringify(JSON.stringify({ message: `failed:\n${text}\nretrying` })),
  'a Python repr': (text) => `Error('failed:\\n${text.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}\\n')`,
}

describe.each(Object.entries(ENCODINGS))('in %s', (_, encode) => {
  test.each(Object.entries(TOKENS))('a %s is redacted', (_, token) => {
    expect(redact(encode(token))).toBe(encode('[redacted]'))
  })

  test('every form loses its secret and nothing else', () => {
    expect(SECRET_FORMS.map((form) => redact(encode(filled(form, body(24)))))).toEqual(
      SECRET_FORMS.map((form) => encode(filled(form, '[redacted]'))),
    )
  })

  test('ordinary lines stay as they are', () => {
    expect(ORDINARY_LINES.map((line) => redact(encode(line)))).toEqual(ORDINARY_LINES.map(encode))
  })
})

test.each(['9f86d081884c7d659a2feaa0c55ad015', 'Tr0ub4dor!x3', 'wJalrXUt+K7MDENG+bPxRf==', 'swordfish', 'hunter2'])(
  'a secret spelt like %s is found too',
  (secret) => {
    const forms = SECRET_FORMS.filter((form) => secret.length > 10 || form.includes('§'))
    expect(forms.map((form) => redact(filled(form, secret)))).toEqual(forms.map((form) => filled(form, '[redacted]')))
  },
)

test.each([
  ['password: hunter user: bob', 'password: [redacted] user: bob'],
  ['password="two words" next', 'password="[redacted]" next'],
  ['{"password":"a\\"b","id":1}', '{"password":"[redacted]","id":1}'],
  ['password=a&b,c;d next', 'password=[redacted] next'],
  ['password="never closed', 'password="[redacted]'],
  ['https://ci:p@ss@example.test/a', 'https://ci:[redacted]@example.test/a'],
])('an awkward value: %s', (text, expected) => {
  expect(redact(text)).toBe(expected)
})

describe('a PEM key', () => {
  const armour = (word: string) => `-----${word} ` + 'PRIVATE KEY-----'
  const bodyOf = (seed: number) =>
    createHash('shake256', { outputLength: 305 })
      .update(String(seed))
      .digest('base64')
      .match(/.{1,64}/g) ?? []
  const LAYOUTS: ((lines: string[]) => string)[] = [
    (lines) => lines.join('\n'),
    (lines) => lines.map((line) => `2026-01-02T03:04:05Z [init] ${line}`).join('\n'),
    (lines) => lines.map((line) => `  "${line}\\n" +`).join('\n'),
    (lines) => JSON.stringify({ pem: lines.join('\n') }),
    (lines) => lines.join(' '),
  ]

  test('is redacted whichever part of it an excerpt holds', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(6),
        fc.integer({ min: 3, max: 9 }),
        fc.constantFrom(...LAYOUTS),
        (seed, from, length, layOut) => {
          const secret = bodyOf(seed)
          const text = layOut([armour('BEGIN'), ...secret, armour('END')].slice(from, from + length))
          const redacted = redact(text)
          expect(secret.filter((line) => redacted.includes(line.slice(4, 16)))).toEqual([])
          expect(redacted.split('\n')).toHaveLength(text.split('\n').length)
        },
      ),
      { seed: 1, numRuns: 1000 },
    )
  })

  test('leaves the lines around it alone', () => {
    const text = ['loading', armour('BEGIN'), ...bodyOf(1).slice(0, 1), armour('END'), 'failed'].join('\n')
    expect(redact(text)).toBe(['loading', armour('BEGIN'), '[redacted]', armour('END'), 'failed'].join('\n'))
  })

  test('that a message only mentions hides nothing', () => {
    const text = `expected "${armour('BEGIN')}"\nbut the file is empty`
    expect(redact(text)).toBe(text)
  })
})

test('a value that ends in the name of a file is not taken for one', () => {
  expect(redact('password: |\n  hunter2\n  see notes.txt')).not.toContain('hunter2')
  expect(redact('password: notes.txt')).toBe('password: notes.txt')
})

test('no secret survives among others, and lines keep their places', () => {
  const secrets = [...Object.values(TOKENS), ...SECRET_FORMS.map((form) => filled(form, body(24)))]
  const piece = fc.oneof(fc.constantFrom(...secrets), fc.lorem())
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom(' ', '\n', '\t'), (pieces, separator) => {
      const text = pieces.join(separator)
      expect(redact(text)).not.toMatch(new RegExp(BODY, 'i'))
      expect(redact(text).split('\n')).toHaveLength(text.split('\n').length)
    }),
    { seed: 1, numRuns: 500 },
  )
})

describe('backtracking', () => {
  const MAX_STEPS = 4000
  const TWO_PASSES_OVER_A_LINE = 2 * 16_384
  // A secret has no greatest length, so these read a run to its end. None can start again inside a run that it has
  // failed on, which the estimate cannot see.
  const READ_A_WHOLE_RUN = ['TOKEN', 'xmlElement', 'WORD', 'LONG_RUN', 'LAST_WORD']

  test.each(
    Object.entries({ ...LINK_PATTERNS, ...OPTION_PATTERNS, ...STRAY_PATTERNS, ...FORMAT_PATTERNS, ...KEY_PATTERNS }),
  )('is bounded in %s', (name, pattern) => {
    expect(worstStepsOf(pattern)).toBeLessThanOrEqual(
      READ_A_WHOLE_RUN.includes(name) ? TWO_PASSES_OVER_A_LINE : MAX_STEPS,
    )
  })
})
