import { readFileSync } from 'node:fs'
import { expect, it } from '@jest/globals'
import { parseConfig } from '../src/config/parse.js'
import { DEFAULT_READ_LIMITS } from '../src/sources/limits.js'
import { run } from './support/command-line.js'
import { fixture } from './support/diagnose.js'

it('keeps the inputs and outputs in docs/action.md current', () => {
  expect(run(process.execPath, ['scripts/generate-action-docs.js', '--check'], {})).toMatchObject({
    status: 0,
    stderr: '',
  })
})

it('shows in docs/configuration.md the file that the tests use, every limit and a real mistake', () => {
  const page = readFileSync('docs/configuration.md', 'utf8')
  const [mistake] = parseConfig('ignore:\n  line: x', '.github/faultmark.yml').mistakes
  const limits = Object.keys(DEFAULT_READ_LIMITS).map((limit) => `\`${limit}\``)
  expect([fixture('config/faultmark.yml'), mistake, ...limits].filter((text) => !page.includes(text))).toEqual([])
})
