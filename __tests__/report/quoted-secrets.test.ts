import { expect, test } from '@jest/globals'
import { DEFAULT_RECORD_BYTES } from '../../src/records/splitter.js'
import { diagnoseText } from '../support/diagnose.js'

const SECRET = 'k3Jd9fLq2mXv7Rt1Wb5n'
const ERROR = 'curl: (6) Could not resolve host: db.test'
const FAILED = '\n##[error]Process completed with exit code 6.\n'

async function expectHidden(log: string) {
  const report = await diagnoseText(log + FAILED)
  const published = JSON.stringify(report)
  const parts = Array.from({ length: SECRET.length - 3 }, (_, at) => SECRET.slice(at, at + 4))

  expect(parts.filter((part) => published.includes(part))).toEqual([])
  return report.findings[0]
}

test.each([
  ['between an option and its value', ' --password ', `${SECRET} ${ERROR}`],
  ['between a scheme and its token', ' Authorization: Bearer ', `${SECRET} ${ERROR}`],
  ['in a quoted value', ' password="two ', `${SECRET}" ${ERROR}`],
  ['in the secret, before the error', `,"token":"${SECRET.slice(0, 9)}`, `${SECRET.slice(9)}", ${ERROR}`],
  ['in a name', ',DB_PASS', `WORD=${SECRET} ${ERROR}`],
  [
    'in the secret, after the error',
    `,getaddrinfo_ENOTFOUND,error:https://ci:${SECRET.slice(0, 9)}`,
    `${SECRET.slice(9)}@db`,
  ],
])('a long line is cut %s', async (_, before, after) => {
  const finding = await expectHidden(before.padStart(DEFAULT_RECORD_BYTES, '.') + after)

  expect(finding.evidence[0].text).toMatch(/\[redacted\]|\.{100}/)
})

test('the name stands above the excerpt', async () => {
  const finding = await expectHidden(`password: |\n  first\n  ${SECRET} ${ERROR}`)

  expect(finding.evidence[0].text).toContain('[redacted]')
})

test.each([
  ['all', `mysql -p${SECRET}: curl: (6) Could not resolve host: ${SECRET}`],
  ['the end', `https://ci:p@${SECRET}@db.test: curl: (6) Could not resolve host: ${SECRET}`],
])('a title quotes %s of a secret, without the words beside it', async (_, line) => {
  expect((await expectHidden(line)).title).toContain('[redacted]')
})

test('a word is not hidden everywhere for being a password somewhere', async () => {
  const finding = await expectHidden(
    'postgres://app:postgres@postgres/shop: curl: (6) Could not resolve host: postgres',
  )

  expect(finding.title).toContain('postgres')
  expect(finding.evidence[0].text).toContain('app:[redacted]@postgres')
})
