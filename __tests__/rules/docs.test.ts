import { expect, it } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

it('keeps docs/rules.md current (run `npm run docs:rules`)', () => {
  const generated = execFileSync(process.execPath, ['scripts/generate-rule-docs.js'], { encoding: 'utf8' })
  expect(readFileSync('docs/rules.md', 'utf8')).toBe(generated)
}, 30_000)
