// These spend most of their time waiting as GitHub told them to, so they run side by side.
import { expect, it } from '@jest/globals'
import { DNS_ERROR, DNS_LOG } from '../support/github/logs.js'
import type { Reply } from '../support/github/operations.js'
import { PROXIED_HOSTS, throughProxy } from '../support/github/proxy.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

const DOWNLOAD_LOG = 'actions/download-job-logs-for-workflow-run'

function withFailedJobs(count = 1): StandIn {
  const github = new StandIn()
  for (let leg = 0; leg < count; leg++) github.addJob({ name: `e2e (${leg})`, log: DNS_LOG })
  return github
}

function retryAfter(seconds: number): Reply {
  return { status: 429, headers: { 'retry-after': String(seconds) }, body: { message: 'Secondary rate limit' } }
}

function exhaustedFor(seconds: number): Reply {
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + seconds) }
  return { status: 403, headers, body: { message: 'API rate limit exceeded' } }
}

it.concurrent.each(['directly', 'through a proxy'])(
  'a download that stalls or is never answered starts again from a fresh URL, %s',
  async (route) => {
    const github = withFailedJobs(2)
    if (route !== 'directly') github.hosts = PROXIED_HOSTS
    github.storage.failOnce('e2e (0).log', 'stalled halfway')
    github.storage.failOnce('e2e (1).log', 'never answered')

    const { result } = await throughProxy((http_proxy) => runAction(github, { env: { http_proxy } }))

    expect(result.report).toMatchObject({ findings: [{ cause: 'network.dns', count: 2 }], warnings: [] })
    expect(github.count(DOWNLOAD_LOG)).toBe(4)
  },
)

// The stand-in counts it as a violation when it is asked again too early.
it.concurrent.each([
  ['retry-after', () => retryAfter(2)],
  ['x-ratelimit-reset', () => exhaustedFor(5)],
])('a rate limit is waited out for as long as %s says', async (_, refusal) => {
  const github = withFailedJobs()
  github.inject(DOWNLOAD_LOG, refusal())

  const { report } = await runAction(github)

  expect(report).toMatchObject({ findings: [{ cause: 'network.dns' }], warnings: [] })
  expect(github.count(DOWNLOAD_LOG)).toBe(2)
})

it.concurrent('waits share one deadline, after which what is known is published', async () => {
  const github = withFailedJobs()
  // Each fits in the 150 seconds, but not both.
  github.inject('actions/list-jobs-for-workflow-run', retryAfter(2))
  github.inject('actions/list-workflow-run-artifacts', retryAfter(149))

  const { report, exitCode } = await runAction(github)

  expect([exitCode, report.partial, github.count('actions/list-workflow-run-artifacts')]).toEqual([0, true, 1])
  expect(report.warnings).toEqual([expect.stringMatching(/artifacts could not be listed.*429/)])
  expect(github.comments[0].body).toContain(DNS_ERROR)
})

it.concurrent('an exhausted rate limit is not tried again for each job', async () => {
  const github = withFailedJobs(40)
  github.inject(DOWNLOAD_LOG, ...github.jobs.map(() => exhaustedFor(3000)))

  const { exitCode, summary } = await runAction(github)

  expect([exitCode, github.comments.length]).toEqual([0, 1])
  expect(github.count(DOWNLOAD_LOG)).toBeLessThanOrEqual(4)
  expect(summary).toContain('API rate limit exceeded')
})

it.concurrent('a proxy carries the requests to the API and to storage', async () => {
  const github = withFailedJobs()
  github.hosts = PROXIED_HOSTS

  const { result, hosts } = await throughProxy((http_proxy) => runAction(github, { env: { http_proxy } }))

  expect(hosts).toEqual([PROXIED_HOSTS.api, PROXIED_HOSTS.storage])
  expect([result.outputs.cause, github.comments.length, github.checks.length]).toEqual(['network.dns', 1, 1])
})

it.concurrent('a proxy carries the downloads when the API is reached without it', async () => {
  const github = withFailedJobs()
  github.hosts.storage = PROXIED_HOSTS.storage

  const { result, hosts } = await throughProxy((HTTP_PROXY) => runAction(github, { env: { HTTP_PROXY } }))

  expect([result.outputs.cause, hosts]).toEqual(['network.dns', [PROXIED_HOSTS.storage]])
})
