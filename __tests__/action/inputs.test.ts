import { describe, expect, it } from '@jest/globals'
import { parseSettings } from '../../src/action/settings.js'
import { DNS_LOG } from '../support/github/logs.js'
import { MANIFEST, runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

function withJob(conclusion: string): StandIn {
  const github = new StandIn()
  github.addJob({ name: 'e2e', conclusion, log: DNS_LOG })
  return github
}

describe('action.yml', () => {
  it('declares exactly the inputs that are read', () => {
    const read: string[] = []

    parseSettings((name) => {
      read.push(name)
      return name === 'github-token' ? 'token' : ''
    })

    expect(read.sort()).toEqual(Object.keys(MANIFEST.inputs).sort())
  })

  it('has the defaults that an unset input gets', () => {
    const declared = (name: string) => MANIFEST.inputs[name].default?.replace(/^\$\{\{.*/, '') ?? ''

    const [unset, defaulted] = [() => '', declared].map((read: (name: string) => string) =>
      parseSettings((name) => (name === 'github-token' ? 'token' : read(name))),
    )

    expect(unset).toEqual({ ...defaulted, artifacts: expect.any(Function) })
  })
})

describe('an invalid input', () => {
  it.each([
    ['annotations', 'inline', 'auto, check, workflow, none'],
    ['comment', 'yes', 'true, false'],
    ['fail-on', 'always', 'never, cause, error'],
    ['rerun', '-1', 'from 0 to 50'],
    ['rerun', '51', 'from 0 to 50'],
    ['run-id', '12a', 'whole number'],
    ['artifacts', 'none\nlogs', 'either `none` or globs'],
    ['github-token', '', 'a token'],
  ])('%s: %j fails the step before any request', async (name, value, expectation) => {
    const github = withJob('failure')

    const { exitCode, log } = await runAction(github, { inputs: { [name]: value } })

    expect([exitCode, github.requests]).toEqual([1, []])
    expect(log).toContain(`::error::The input \`${name}\` is ${JSON.stringify(value)}, but must be `)
    expect(log).toContain(expectation)
  })
})

describe('`fail-on`', () => {
  it.each([
    ['cause', 'failure', 1],
    ['cause', 'success', 0],
    ['error', 'failure', 0],
  ])('%s, after a job ends in %s, exits with %i', async (failOn, conclusion, expected) => {
    const { exitCode, summary } = await runAction(withJob(conclusion), { inputs: { 'fail-on': failOn } })

    expect(exitCode).toBe(expected)
    expect(summary).not.toBe('')
  })

  it.each([
    ['read', (github: StandIn) => github.addArtifact({ name: 'logs', content: '', expired: true })],
    ['published', (github: StandIn) => delete github.permissions['pull-requests']],
  ])('error fails the step when something could not be %s', async (_, arrange) => {
    const github = withJob('failure')
    arrange(github)

    const { exitCode, outputs } = await runAction(github, { inputs: { 'fail-on': 'error' } })

    expect([exitCode, outputs.cause]).toEqual([1, 'network.dns'])
  })
})

describe('`job-logs: false`', () => {
  it('with no artifacts leaves nothing to read, which the summary says', async () => {
    const github = withJob('failure')

    const { summary, outputs } = await runAction(github, { inputs: { 'job-logs': 'False' } })

    expect([outputs.cause, github.storage.downloads]).toEqual(['unknown', []])
    expect(summary).toMatch(/nothing to read.*`job-logs`/)
  })
})
