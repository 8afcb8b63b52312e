import { describe, expect, it } from '@jest/globals'
import { createCheck } from '../../src/github/checks.js'
import type { Annotation } from '../../src/report/annotations.js'
import { withClient } from '../support/github/client.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA } from '../support/github/world.js'

describe('createCheck', () => {
  it.each([
    [50, 0],
    [51, 1],
    [120, 2],
  ])('sends %i annotations with %i further requests', async (count, updates) => {
    const github = new StandIn()
    const lines = Array.from({ length: count }, (_, index) => index + 1)
    const annotations = lines.map((line): Annotation => ({
      path: 'a.ts',
      line,
      level: 'notice',
      title: 'T',
      message: 'M',
    }))
    const identity = { name: 'faultmark', headSha: HEAD_SHA, externalId: 'id' }

    await withClient(github, (client) => createCheck(client, identity, { title: 'T', summary: 'S', annotations }))

    expect(github.checks.map((check) => check.annotations.map(({ start_line }) => start_line))).toEqual([lines])
    expect(github.count('checks/update')).toBe(updates)
  })
})
