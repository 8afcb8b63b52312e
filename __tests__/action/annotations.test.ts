import { describe, expect, it } from '@jest/globals'
import { DNS_LOG, PYTEST_LOG } from '../support/github/logs.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA } from '../support/github/world.js'

const ERROR_ON_THE_TEST = /^::error .*file=tests\/test_cart\.py,line=12.*::/m

function withFailedTest(): StandIn {
  const github = new StandIn()
  github.files = ['README.md', 'tests/test_cart.py']
  github.addJob({ name: 'test', log: PYTEST_LOG })
  return github
}

describe('annotations', () => {
  it('go on the line that the log names, after one look-up of the tree', async () => {
    const github = withFailedTest()
    github.addJob({ name: 'test (arm)', log: PYTEST_LOG })

    await runAction(github)

    expect(github.checks[0].annotations).toMatchObject([
      { path: 'tests/test_cart.py', start_line: 12, end_line: 12, annotation_level: 'failure' },
    ])
    expect(github.count('git/get-tree')).toBe(1)
  })

  it('go on the workflow file when the repository has no such file', async () => {
    const github = withFailedTest()
    github.files = ['README.md']

    await runAction(github)

    expect(github.checks[0].annotations).toMatchObject([{ path: '.github/workflows/ci.yml', start_line: 1 }])
  })

  it.each([
    { annotations: 'auto', checks: 'write', check: true, commands: false },
    { annotations: 'auto', checks: 'read', check: false, commands: true },
    { annotations: 'check', checks: 'read', check: false, commands: false },
    { annotations: 'workflow', checks: 'write', check: false, commands: true },
    { annotations: 'none', checks: 'write', check: false, commands: false },
  ] as const)(
    'follow `annotations: $annotations` given `checks: $checks`',
    async ({ annotations, checks, ...expected }) => {
      const github = withFailedTest()
      github.permissions.checks = checks

      const { log } = await runAction(github, { inputs: { annotations } })

      expect({ check: github.checks.length > 0, commands: ERROR_ON_THE_TEST.test(log) }).toEqual(expected)
    },
  )
})

describe('the check of a commit that failed', () => {
  async function afterFailure(): Promise<StandIn> {
    const github = new StandIn()
    github.addJob({ name: 'e2e', log: DNS_LOG })
    await runAction(github)
    return github
  }

  it.each([
    ['a re-run', (github: StandIn) => github.rerun()],
    ['a new run', (github: StandIn) => github.startRun()],
  ])('gives way to an empty one when %s is green', async (_, runAgain) => {
    const github = await afterFailure()
    runAgain(github)
    github.addJob({ name: 'e2e', conclusion: 'success' })

    await runAction(github)

    expect(github.checks.slice(1)).toMatchObject([
      { name: 'faultmark', headSha: HEAD_SHA, conclusion: 'neutral', annotations: [] },
    ])
  })

  it('stays when another workflow is green', async () => {
    const github = await afterFailure()
    github.startRun({ workflow: 'Docs', path: '.github/workflows/docs.yml', attempt: 2 })
    github.addJob({ name: 'spelling', conclusion: 'success' })

    await runAction(github)

    expect(github.checks).toHaveLength(1)
  })
})
