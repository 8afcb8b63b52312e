import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { redact } from '../../src/report/redact.js'
import { NAME_PATTERNS } from '../../src/report/redact/assignments.js'
import { FORMAT_PATTERNS } from '../../src/report/redact/formats.js'
import { KEY_PATTERNS } from '../../src/report/redact/private-keys.js'
import { worstStepsOf } from '../rules/backtracking.js'
import { BODY, body, PLACES, TOKENS } from '../support/secrets.js'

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

  test.each(PLACES)('%j loses its secret and nothing else', (place) => {
    expect(redact(encode(place.replace('§', body(24))))).toBe(encode(place.replace('§', '[redacted]')))
  })
})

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

test.each([
  'MountVolume.SetUp failed for volume "tls" : secret "db-cert" not found',
  'token: expired',
  'failed to fetch oauth token: unexpected status: 401 Unauthorized',
  'failed to refresh token: oauth2: cannot fetch token: 400 Bad Request',
  'error getting credentials: exec: executable gke-gcloud-auth-plugin not found',
  'FATAL: password authentication failed for user "app"',
  'invalid password: authentication failed',
  'authorization: permission denied',
  'Authorization: Bearer ***',
  'WWW-Authenticate: Bearer realm="https://auth.example.test/token"',
  'WARNING! Using --password via the CLI is insecure. Use --password-stdin.',
  'secretName: db-cert, passwordFile=/run/secrets/db',
  'token: ${{ secrets.GITHUB_TOKEN }} password=$DB_PASSWORD token=${TOKEN} token: ***',
  'persist-credentials: true',
  'PWD=/home/runner/work/shop OLDPWD=/home/runner',
  "SyntaxError: Unexpected token: '}'",
  'token = fetch_token(user)',
  'assert token == other',
  'tests/test_auth.py::test_token::test_refresh FAILED',
  'src/token:12:3: error',
  '--- PASS: TestCheckout (0.01s)',
  'registry.example.test/vault-token:1.2.3',
  `registry.example.test/shop@sha256:${createHash('sha256').digest('hex')}`,
  `integrity sha512-${createHash('sha512').digest('base64')}`,
  'HEAD is now at 3f786850e387550fdab836ed7e6dc881de23001b',
  'pod/api-key-cleanup-29384756-x7k2p pod/token-service-5d8f7c9b6d-qw4rt',
  'ssh://git@example.test/shop.git https://example.test:8443/a@b',
  '/home/runner/work/ShopFrontend/ShopFrontend/src/Components/Checkout/Step2/Form',
  'testShouldReturnAnErrorWhenTheUserIsNotLoggedInAndHasNoTokenForApiV2',
  'testThatURLEncodedInURLParameterEncodingEncodesGETParametersInURL',
  'export API_TOKEN=[secure]',
  'npm_config_cache=/tmp/npm',
])('%s stays readable', (text) => {
  expect(redact(text)).toBe(text)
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

test('no secret survives among others, and lines keep their places', () => {
  const secrets = [...Object.values(TOKENS), ...PLACES.map((place) => place.replace('§', body(24)))]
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
  const MOST_STEPS = 4000
  const TWO_PASSES_OVER_A_LINE = 2 * 16_384
  // A secret has no greatest length, so these read a run to its end. None can start again inside a run that it has
  // failed on, which the estimate cannot see.
  const READ_A_WHOLE_RUN = ['TOKEN', 'xmlElement', 'LONG_RUN', 'LAST_WORD']

  test.each(Object.entries({ ...NAME_PATTERNS, ...FORMAT_PATTERNS, ...KEY_PATTERNS }))(
    'is bounded in %s',
    (name, pattern) => {
      expect(worstStepsOf(pattern)).toBeLessThanOrEqual(
        READ_A_WHOLE_RUN.includes(name) ? TWO_PASSES_OVER_A_LINE : MOST_STEPS,
      )
    },
  )
})
