// These need util-linux's `script`, which gives the command line a terminal.
import { expect, test } from '@jest/globals'
import { CLI_BUNDLE, commitAll, folderWith, git, programsFolder, run } from '../support/command-line.js'
import { DNS_LOG, REFUSED_LOG } from '../support/github/logs.js'
import { StandIn } from '../support/github/stand-in.js'
import { OTHER_SHA, SERVER_URL } from '../support/github/world.js'
import { runAgainst } from './remote.js'

const REMOTE = 'git@github.test:acme/shop.git'
const PATH = `${programsFolder({ ssh: '[ "$*" = "-G work" ] && echo hostname github.test' })}:${process.env.PATH}`

/** A checkout of `fix-cart`, whose commit has failed. `commands` are then given to Git. */
function failedCheckout(...commands: string[]) {
  const cwd = folderWith({ 'README.md': 'Shop' })
  commitAll(cwd)
  for (const command of ['branch -m fix-cart', `remote add origin ${REMOTE}`, ...commands])
    git(cwd, ...command.split(' '))
  const github = new StandIn()
  github.run.headSha = github.pulls[0].headSha = git(cwd, 'rev-parse', 'HEAD')
  github.addJob({ name: 'lint', log: DNS_LOG })
  return { github, cwd }
}

async function onTerminal({ github, cwd }: { github: StandIn; cwd: string }) {
  const script = ['script', '--quiet', '--return', '--command', '"$NODE" "$CLI"', '/dev/null']
  const variables = { PATH, NODE: process.execPath, CLI: CLI_BUNDLE, GITHUB_SERVER_URL: SERVER_URL, NO_COLOR: '1' }
  const { status, stdout } = await runAgainst(github, script, variables, cwd)
  return { status, screen: stdout }
}

const following = (ref: string) => ['config branch.mine.remote origin', `config branch.mine.merge ${ref}`]

test.each([
  ['ssh', []],
  ['ssh with a port', ['remote set-url origin ssh://git@ssh.github.test:443/acme/shop.git']],
  ["an alias in ssh's settings", ['remote set-url origin work:acme/shop']],
  ['https', ['remote set-url origin https://me:secret@github.test/acme/shop/']],
  ['a remote of another name', ['remote rename origin hub']],
  ['an upstream of another name', ['branch -m mine', ...following('refs/heads/fix-cart')]],
  [
    'a branch that was started from main and then pushed',
    [
      'config branch.fix-cart.remote origin',
      'config branch.fix-cart.merge refs/heads/main',
      'update-ref refs/remotes/origin/fix-cart HEAD',
    ],
  ],
  ['a branch that follows a pull request', ['branch -m mine', ...following('refs/pull/12/head')]],
])("explains the current branch's failure, with %s", async (_, commands) => {
  const { status, screen } = await onTerminal(failedCheckout(...commands))
  expect(screen).toContain('network.dns')
  expect(screen).not.toMatch(/warning|secret/)
  expect(status).toBe(0)
})

test('takes the latest failure, and says that it may be past', async () => {
  const { github, cwd } = failedCheckout()
  github.run.conclusion = 'success'
  const onBranch = { branch: 'fix-cart', event: 'pull_request' }
  github.addPastRun([{ name: 'lint', log: DNS_LOG }], { ...onBranch, headRepository: 'other/shop' })
  github.addPastRun([{ name: 'lint', log: REFUSED_LOG }], { ...onBranch, headSha: OTHER_SHA })
  github.addPastRun([{ name: 'lint', log: DNS_LOG }], onBranch)

  const { screen } = await onTerminal({ github, cwd })

  expect(screen).toMatch(/the latest failed run of fix-cart is \S+\/runs\/498[^]*network.connection/)
  expect(screen).toMatch(/A later run of `CI` passed: \S+\/runs\/500/)
  expect(screen).toContain(`of commit b2b2b2b, and your checkout is at ${github.run.headSha.slice(0, 7)}`)
})

test("finds a fork's run in the repository that it was forked from", async () => {
  const checkout = failedCheckout('remote rename origin upstream', 'remote add origin git@github.test:me/shop.git')
  checkout.github.run.headRepository = 'me/shop'
  checkout.github.inject('actions/list-workflow-runs-for-repo', {
    status: 200,
    body: { total_count: 0, workflow_runs: [] },
  })
  expect(await onTerminal(checkout)).toEqual({ status: 0, screen: expect.stringContaining('network.dns') })
})

test.each([
  ['checkout --quiet --detach', 'HEAD is detached'],
  ['remote remove origin', 'this checkout has no remote'],
  ['remote set-url origin ../acme/shop', 'is not a repository on GitHub'],
  ['remote set-url origin https://other.test/acme/shop', 'the repository is on other.test'],
  ['branch -m unpushed', 'the branch unpushed of acme/shop has no runs'],
])('after git %s, it says why it cannot', async (command, reason) => {
  expect(await onTerminal(failedCheckout(command))).toEqual({ status: 2, screen: expect.stringContaining(reason) })
})

test('says that no run has failed, or that this is no checkout', async () => {
  const { github, cwd } = failedCheckout()
  github.run.conclusion = null
  expect(await onTerminal({ github, cwd })).toEqual({
    status: 2,
    screen: expect.stringContaining('has no failure in its last 1 run, with 1 still going'),
  })
  expect(await onTerminal({ github, cwd: folderWith() })).toEqual({
    status: 2,
    screen: expect.stringContaining('name a log to read, or pipe one in'),
  })
})

test('with no terminal, the same checkout reads standard input', () => {
  const { stdout } = run(process.execPath, [CLI_BUNDLE], {
    cwd: failedCheckout().cwd,
    env: { PATH },
    input: REFUSED_LOG,
  })
  expect(stdout).toContain('network.connection')
})
