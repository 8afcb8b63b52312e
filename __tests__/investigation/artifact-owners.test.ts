import { describe, expect, it } from '@jest/globals'
import { bestNamed, possibleUploaders } from '../../src/investigation/artifact-owners.js'
import type { WorkflowJob } from '../../src/github/jobs.js'

const MINUTE = 60_000

function job(name: string, from = 0, to = 10): WorkflowJob {
  return { id: 1, name, state: 'failed', steps: [], startedAt: from * MINUTE, completedAt: to * MINUTE }
}

function owners(name: string, jobs: WorkflowJob[], { at = 9, attempt = 1 } = {}): string[] {
  const artifact = { id: 1, name, createdAt: at * MINUTE }
  return bestNamed(artifact, possibleUploaders(artifact, jobs, attempt, new Map())).map((owner) => owner.name)
}

describe('ownership by name and time', () => {
  it.each([
    ['logs-arm', ['e2e (arm)', 'e2e (x86)'], ['e2e (arm)']],
    ['logs-arm', ['e2e (arm)', 'e2e (arm, gpu)'], ['e2e (arm)']],
    ['logs-arm-gpu', ['e2e (arm)', 'e2e (arm, gpu)'], ['e2e (arm, gpu)']],
    ['logs-shard-1', ['e2e (1)', 'e2e (11)'], ['e2e (1)']],
    ['events-3.1', ['e2e (1.3)', 'e2e (3.1)'], ['e2e (3.1)']],
    ['E2E_Logs', ['lint', 'e2e (arm)', 'e2e (x86, gpu)'], ['e2e (arm)', 'e2e (x86, gpu)']],
    ['test-results', ['test', 'e2e'], ['test', 'e2e']],
    ['must-gather', ['unit', 'e2e'], ['unit', 'e2e']],
  ])('ties %s, among %j, to %j', (artifact, names, expected) => {
    const jobs = names.map((name) => job(name))

    expect(owners(artifact, jobs)).toEqual(expected)
  })

  it('rules out the jobs that were not running at the time', () => {
    expect(owners('logs', [job('build', 0, 4), job('e2e', 5, 10), job('deploy', 11, 20)])).toEqual(['e2e'])
  })

  it('rules out a job that was skipped', () => {
    expect(owners('deploy-logs', [job('e2e'), { ...job('deploy'), state: 'skipped' }])).toEqual(['e2e'])
  })

  it('goes by name alone when the time fits no job', () => {
    expect(owners('logs-arm', [job('e2e (arm)'), job('e2e (x86)')], { at: 30 })).toEqual(['e2e (arm)'])
  })

  it("gives an earlier attempt's artifact to no job that was run again", () => {
    expect(owners('logs-arm', [job('e2e (arm)', 30, 40)], { attempt: 2 })).toEqual([])
  })
})
