// What counts as failed or green, given how GitHub really lists a run's jobs.
import { describe, expect, it } from '@jest/globals'
import { DNS_ERROR, DNS_LOG, OUTAGE_LOG, scriptLog } from '../support/github/logs.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, minute, OTHER_SHA } from '../support/github/world.js'

const RERUNNING = { listener: true, inputs: { rerun: '1' } }

async function afterFailure(): Promise<StandIn> {
  const github = new StandIn()
  github.permissions.actions = 'write'
  github.addJob({ name: 'e2e', log: DNS_LOG })
  await runAction(github)
  return github
}

describe('a check that is listed among the jobs', () => {
  it("does not keep a green run open, be it the action's own, a failed one or an unfinished one", async () => {
    const github = await afterFailure()
    github.rerun()
    github.addJob({ name: 'e2e', conclusion: 'success' })
    github.addCheck({ name: 'Test report', conclusion: 'failure' })
    github.addCheck({ name: 'Preview' })

    const { report } = await runAction(github)

    expect(report).toMatchObject({ outcome: 'passed', jobs: [{ name: 'e2e' }], findings: [] })
    expect(github.comments[0].body).toContain('Resolved')
  })

  it('is told from a job that never got a runner', async () => {
    const github = new StandIn()
    const annotations = ['The job was not acquired by Runner of type hosted even after multiple attempts']
    github.addJob({ name: 'e2e', steps: [], runnerName: '', annotations })
    github.addCheck({ name: 'Test report', conclusion: 'failure' })

    const { report } = await runAction(github, { inputs: { 'job-logs': 'false' } })

    expect(report).toMatchObject({ jobs: [{ name: 'e2e' }], findings: [{ cause: 'runner.lost' }] })
  })
})

it('neither blames nor re-runs a job that failed in a run that passed', async () => {
  const github = await afterFailure()
  github.startRun({ headSha: OTHER_SHA, conclusion: 'success' })
  github.addJob({ name: 'e2e', conclusion: 'success' })
  github.addJob({ name: 'nightly', log: OUTAGE_LOG })

  const { report, summary } = await runAction(github, RERUNNING)

  expect([report.outcome, report.findings, github.run.attempt]).toEqual(['passed', [], 1])
  expect(github.comments[0].body).toContain('Resolved')
  expect(summary).toMatch(/continue-on-error.*`nightly`/)
})

it('in a last job, blames no job whose own `continue-on-error` is plainly true', async () => {
  const github = new StandIn()
  const jobs = [
    'nightly: { continue-on-error: true }',
    'maybe: { continue-on-error: "${{ matrix.experimental }}" }',
    'e2e: { steps: [{ run: make, continue-on-error: true }] }',
  ]
  github.contents[HEAD_SHA] = { [github.run.path]: `jobs:\n  ${jobs.join('\n  ')}` }
  for (const name of ['nightly (arm)', 'maybe', 'e2e']) github.addJob({ name, log: DNS_LOG })

  const { report, summary } = await runAction(github)
  expect(report.jobs.map(({ name }) => name)).toEqual(['maybe', 'e2e'])
  expect(summary).toMatch(/continue-on-error.*`nightly \(arm\)`/)

  for (const job of github.jobs.slice(1)) job.conclusion = 'success'
  await runAction(github)
  expect(github.comments[0].body).toContain('Resolved')
})

it('takes a failed run with no job to blame for green only if an ignored job failed it', async () => {
  const github = await afterFailure()
  github.startRun({ conclusion: 'failure' })
  github.addJob({ name: 'build', conclusion: 'success' })

  const { summary } = await runAction(github, { listener: true })
  expect(summary).toContain('The run failed, but no job is to blame')
  expect(github.comments[0].body).toContain(DNS_ERROR)

  github.addJob({ name: 'nightly', log: DNS_LOG })
  github.contents.main = { '.github/faultmark.yml': 'ignore: { jobs: [nightly] }' }
  await runAction(github, { listener: true })
  expect(github.comments[0].body).toContain('Resolved')
})

it('does not take a run that skipped every job for green', async () => {
  const github = await afterFailure()
  github.startRun()
  github.addJob({ name: 'e2e', conclusion: 'skipped' })

  const { report } = await runAction(github)

  expect([report.outcome, github.checks.length]).toEqual(['unknown', 1])
  expect(github.comments[0].body).toContain(DNS_ERROR)
})

it('lists the jobs again while a needed one is still shown as running', async () => {
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: DNS_LOG, lag: 2 })

  const { outputs } = await runAction(github, { inputs: { history: 'false' } })

  expect([outputs.cause, github.count('actions/list-jobs-for-workflow-run')]).toEqual(['network.dns', 3])
})

describe('a gate job', () => {
  const AFTERWARDS = { startedAt: minute(10), completedAt: minute(11) }
  const GATES = [
    { log: scriptLog(['./check-needs.sh'], 'One or more required jobs failed or were cancelled.') },
    {
      log: scriptLog(
        ['if [[ "failure" != "success" || "a" == "b" ]]; then', 'echo "Red; stop" >&2', 'exit 1', 'fi'],
        'Red; stop',
      ),
    },
    { log: scriptLog([`jq -e 'all(.result == "success")' <<< '{`, '"build": {"result": "failure"}', "}'"], 'false') },
    {
      log: scriptLog([
        'for r in failure success; do',
        'case $r in',
        'success|skipped) ;;',
        '*) exit 1 ;;',
        'esac',
        'done',
      ]),
    },
    { log: scriptLog(['test "$RESULT" = success']) },
    { log: scriptLog(['[ "failure" = success ] || exit 1']) },
    { log: scriptLog(['echo "Red" | tee -a "$GITHUB_STEP_SUMMARY"', "# That's all", 'exit 1']), ...AFTERWARDS },
    { log: scriptLog(['exit 1']), ...AFTERWARDS },
  ]

  it("is a consequence of the other job's failure, and lets that be re-run", async () => {
    const github = new StandIn()
    github.permissions.actions = 'write'
    const build = github.addJob({ name: 'build', log: OUTAGE_LOG })
    const gates = GATES.map((gate, index) => github.addJob({ name: `gate ${index}`, ...gate }))

    const { report, outputs, summary } = await runAction(github, RERUNNING)

    expect(report.findings).toMatchObject([
      { role: 'cause', jobs: [String(build.id)] },
      { role: 'consequence', cause: 'job.upstream', jobs: gates.map(({ id }) => String(id)) },
    ])
    expect([outputs.transient, github.run.attempt]).toEqual(['true', 2])
    expect(summary).not.toContain('no cause was found')
  })

  it('is not a job that ran from the start, does work of its own, or checks a file, a variable or its own step', async () => {
    const github = new StandIn()
    const ownStep = scriptLog(['make test || true']).replace(/.*##\[error].*\n/, '')
    github.addJob({ name: 'build', log: OUTAGE_LOG })
    github.addJob({ name: 'label', log: scriptLog(['exit 1']) })
    github.addJob({ name: 'clean', log: scriptLog(['test -z "$(git status -s)"']), ...AFTERWARDS })
    for (const script of ['cat dist/version.txt', 'test -f dist/app.js', 'if [ -z "$DEPLOY_KEY" ]; then exit 1; fi']) {
      github.addJob({ name: script, log: scriptLog([script]), ...AFTERWARDS })
    }
    github.addJob({ name: 'notify', log: scriptLog(['./notify.sh failure'], DNS_ERROR), ...AFTERWARDS })
    github.addJob({ name: 'test', log: ownStep + scriptLog(['[ failure = success ]']), ...AFTERWARDS })
    const gate = github.addJob({ name: 'gate', ...GATES[0] })

    const { report } = await runAction(github)

    expect(report.findings.filter(({ role }) => role !== 'cause').flatMap(({ jobs }) => jobs)).toEqual([
      String(gate.id),
    ])
  })

  it('is the cause when no other job has failed', async () => {
    const github = new StandIn()
    github.addJob({ name: 'build', conclusion: 'cancelled' })
    github.addJob({ name: 'gate', ...GATES[0] })

    expect((await runAction(github)).outputs.cause).toBe('job.upstream')
  })
})
