// Jobs, artifacts and comments are paged in the tests of their own subjects.
import { expect, it } from '@jest/globals'
import { DNS_LOG } from '../support/github/logs.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

const FULL_PAGE = [...Array(100).keys()]

it("finds a job's timeout, and a fork's pull request, on a later page", async () => {
  const github = new StandIn()
  github.run.headRepository = 'visitor/shop'
  const [pull] = github.pulls
  github.pulls = FULL_PAGE.map((index) => ({ ...pull, number: index + 1, headRepository: `visitor/fork-${index}` }))
  github.pulls.push({ ...pull, number: 200, headRepository: 'visitor/shop' })
  const annotations = [...FULL_PAGE.map(String), 'The job has exceeded the maximum execution time of 1h0m0s']
  github.addJob({ name: 'e2e', conclusion: 'cancelled', annotations, log: 'Waiting...\n' })

  const { outputs } = await runAction(github, { listener: true })

  expect(outputs.cause).toBe('runner.timeout')
  expect(github.comments).toMatchObject([{ pullNumber: 200 }])
})

it('finds the check to clear on a later page', async () => {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: DNS_LOG })
  await runAction(github)
  const [own] = github.checks
  github.checks.unshift(...FULL_PAGE.map((index) => ({ ...own, id: index + 1, externalId: 'another tool' })))
  github.startRun()
  github.addJob({ name: 'e2e', conclusion: 'success' })

  await runAction(github)

  expect(github.checks.at(-1)).toMatchObject({ title: 'Passed', annotations: [] })
})
