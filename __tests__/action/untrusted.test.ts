import { createHash } from 'node:crypto'
import { beforeAll, describe, expect, it } from '@jest/globals'
import { expectOnlyOwnMarkup, parseGfm, textOf } from '../report/gfm.js'
import { tar } from '../support/archives.js'
import { DNS_ERROR, jobLog, PYTEST_LOG, TERSE_LOG } from '../support/github/logs.js'
import { runUrl, withoutState } from '../support/github/resources.js'
import { runAction, type ActionResult } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'
import { filled, ORDINARY_LINES, SECRET_FORMS } from '../support/redaction.js'
import { BODY, body, TOKENS } from '../support/secrets.js'

const FAILED = '##[error]Process completed with exit code 6.'

describe.each([
  '`` ``` </details><img src=x> ![a](https://evil.test/a.png) [b](//evil.test) --> **',
  '@octocat #12 GH-12 acme/shop#12 www.evil.test $(id) `id`; | \\',
  '\x1b[2J\x1b]0;title\x07\u202e\r::add-mask::x\n::stop-commands::x ##[warning]x %0A::notice::x\n\n# a',
])('with %j in every name and in the log', (hostile) => {
  const github = new StandIn()
  const oneLine = hostile.replace(/[\r\n]/g, ' ')
  let result: ActionResult
  let fallback: ActionResult

  beforeAll(async () => {
    const origin = { headRepository: 'visitor/shop', branch: `branch ${hostile}` }
    Object.assign(github.run, origin, { workflow: `workflow ${hostile}`, path: `.github/workflows/${oneLine}.yml` })
    Object.assign(github.pulls[0], origin)
    const job = github.addJob({ name: `job ${hostile}`, log: TERSE_LOG })
    job.steps[0].name = `step ${hostile}`
    github.addJob({ name: 'unit', log: PYTEST_LOG.replaceAll('test_total', () => `test_total[${oneLine}]`) })
    const content = await tar({ [`file ${hostile}`]: jobLog(hostile, `${DNS_ERROR} ${oneLine}`, FAILED) })
    github.addArtifact({ name: `job logs ${hostile}`, content })
    github.addArtifact({ name: `job events ${hostile}`, content: '', expired: true })
    github.addArtifact({ name: `binary ${hostile}`, content: '' })

    result = await runAction(github, { listener: true })
    github.permissions = { actions: 'read' }
    fallback = await runAction(github, { listener: true })
  })

  it('the comment, the check and the summary show them as text', () => {
    const [marker, ...lines] = withoutState(github.comments[0].body).split('\n')

    expect(marker).toMatch(/^<!-- [^<>]+ -->$/)
    for (const markdown of [lines.join('\n'), github.checks[0].summary, result.summary]) {
      expectOnlyOwnMarkup(markdown, runUrl(500))
      const shown = textOf(parseGfm(markdown))
      for (const part of ['job logs ', '/file ', 'job events ', 'test_total', DNS_ERROR]) expect(shown).toContain(part)
    }
  })

  it("nothing printed is an escape sequence, or a workflow command other than the action's own", () => {
    const commands = (log: string) => log.match(/(?<=^\s*)::[\w-]*/gm) ?? []

    expect(result.log + fallback.log).not.toMatch(/##\[|(?![\n\t])[\p{Cc}\p{Cf}]/u)
    expect(commands(result.log)).toEqual(result.report.warnings.map(() => '::warning'))
    expect(commands(fallback.log).filter((command) => command !== '::warning')).toEqual(['::error', '::error'])
  })

  it('`cause` and `fingerprint` hold nothing that a shell would act on, and `title` is one line', () => {
    expect(result.outputs).toMatchObject({
      cause: expect.stringMatching(/^[a-z.-]+$/),
      fingerprint: expect.stringMatching(/^[0-9a-f]{16}$/),
      title: expect.stringMatching(/^\P{Cc}+$/u),
    })
  })
})

describe('secrets in artifacts', () => {
  const keyLine = createHash('sha384').digest('base64')
  const armour = (word: string) => `-----${word} ` + 'PRIVATE KEY-----'
  const SECRETS = [
    ...Object.values(TOKENS),
    // The whole table is more than a report holds.
    ...SECRET_FORMS.filter((_, index) => index % 5 === 0).map((form) => filled(form, body(24))),
    [armour('BEGIN'), keyLine, body(20), armour('END')].join('\n[init] '),
  ]
  const READABLE = `shop@sha256:${createHash('sha256').digest('hex')} at ${'3f78'.repeat(10)} in web-5d8f7c9b6d-qw4rt`
  // A cut at any of these lengths would leave a start that no longer looks like a token.
  const ACROSS_THE_CUT = [335, 340, 345].map((length) => `${'-'.repeat(length)} ${TOKENS['GitHub token']}`)
  const ORDINARY = ORDINARY_LINES.filter((line) => /^(?:getting|cannot|missing|refreshing|TOKEN_)/.test(line))
  const TEXTS = [...SECRETS, ...ACROSS_THE_CUT, ...ORDINARY, READABLE]

  const github = new StandIn()
  let result: ActionResult

  beforeAll(async () => {
    // A host of its own gives each text a finding of its own, with the text in its evidence.
    for (const [index, text] of TEXTS.entries()) {
      const host = `${String.fromCharCode(103 + (index % 20), 103 + index / 20)}.test`
      const content = `curl: (6) Could not resolve host: ${host} ${text.replaceAll('\n', '\n  ')}\n`
      github.addJob({ id: index + 1, name: `e2e (${index})` })
      github.addArtifact({ name: `logs-${index}`, content })
    }
    github.addArtifact({ name: TOKENS['npm token'], content: '' })
    result = await runAction(github, { inputs: { 'job-logs': 'false' } })
  })

  const evidenceWith = (text: string) =>
    result.report.findings.find(({ jobs }) => jobs.join() === String(TEXTS.indexOf(text) + 1))?.evidence[0].text

  it('are each redacted in the evidence that quotes them', () => {
    expect(SECRETS.filter((secret) => !evidenceWith(secret)?.includes('[redacted]'))).toEqual([])
  })

  it('reach nothing that is published, even in part', () => {
    const { report, outputs, summary, log } = result
    const published = JSON.stringify([report, outputs, summary, log, github.comments, github.checks])

    expect(published).not.toMatch(new RegExp(`${BODY}|ghs_`, 'i'))
    expect(published).not.toContain(keyLine.slice(0, 12))
  })

  it('do not include the next link in a chain of errors, or a name for something about a secret', () => {
    expect(ORDINARY.filter((line) => !evidenceWith(line)?.includes(line))).toEqual([])
  })

  it('do not include digests, commit ids and pod names', () => {
    expect(evidenceWith(READABLE)).toContain(READABLE)
  })
})
