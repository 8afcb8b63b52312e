import { expect, it } from '@jest/globals'
import { parseConfig } from '../src/config/parse.js'
import { parseReport } from '../src/report/parse.js'
import { BUILT_IN_RULES } from '../src/rules/catalogue/index.js'
import { CAUSE_IDS } from '../src/rules/causes.js'
import { fixture } from './support/diagnose.js'
import { runAction } from './support/github/run-action.js'
import { StandIn } from './support/github/stand-in.js'
import { BOT } from './support/github/world.js'

it('opens a released report whole', () => {
  const text = fixture('released/report.json')
  expect(parseReport(text)).toEqual(JSON.parse(text))
})

it('opens a released config file', () => {
  expect(parseConfig(fixture('released/faultmark.yml'), 'faultmark.yml').mistakes).toEqual([])
})

it('finds a released comment, and resolves it', async () => {
  const github = new StandIn()
  github.addComment({ author: BOT, body: fixture('released/comment.md') })
  github.addJob({ name: 'e2e', conclusion: 'success' })
  await runAction(github)
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Resolved') }])
})

it('keeps every released rule id and cause id', () => {
  const { rules, causes } = JSON.parse(fixture('released/ids.json'))
  expect(BUILT_IN_RULES.map(({ id }) => id)).toEqual(expect.arrayContaining(rules))
  expect(CAUSE_IDS).toEqual(expect.arrayContaining(causes))
})
