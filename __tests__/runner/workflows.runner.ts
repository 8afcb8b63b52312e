import { expect, it } from '@jest/globals'
import { DNS_ERROR, DNS_LOG } from '../support/github/logs.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, PULL_NUMBER } from '../support/github/world.js'
import { runWorkflow } from './act.js'

it('a last job explains the failed job that it needs, on Node 24, and hands its outputs to the next step', async () => {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: DNS_LOG })
  github.addJob({ name: 'explain', conclusion: null })

  const { output } = await runWorkflow(github, 'last-job.yml')

  expect(output).toMatch(/CI\/e2e.*Job failed[^]*CI\/explain.*Job succeeded/)
  expect(output).toMatch(/cause network\.dns on Node v24\.\S+, report of [1-9]\d+ bytes/)
  expect(github.comments).toMatchObject([{ pullNumber: PULL_NUMBER, body: expect.stringContaining(DNS_ERROR) }])
  expect(github.checks).toMatchObject([{ headSha: HEAD_SHA, annotations: [{ annotation_level: 'failure' }] }])
})

it("a step learns from action.yml's defaults that its own job has failed", async () => {
  const github = new StandIn()
  github.addJob({ name: 'e2e', conclusion: null })

  await runWorkflow(github, 'same-job.yml')

  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/job=e2e -->[^]*`e2e` failed.*example\.test/) }])
})
