import { describe, expect, it } from '@jest/globals'
import { StandIn } from '../support/github/stand-in.js'
import { HEAD_SHA, TOKEN } from '../support/github/world.js'

const headers = { authorization: `token ${TOKEN}` }
const annotation = { path: 'a.ts', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'Failed.' }

function checkWith(output: object): object {
  return { name: 'faultmark', head_sha: HEAD_SHA, output: { title: 'Failed', summary: 'Failed.', ...output } }
}

// The other tests are only as strict as the stand-in is.
describe('the stand-in for GitHub fails a test', () => {
  it.each<[string, string, object | undefined, string]>([
    ['an unknown route', 'actions/runs/500/nothing', undefined, 'no such operation'],
    ['an unknown parameter', 'actions/runs/500/jobs?attempt=2', undefined, 'unknown parameter attempt'],
    ['too large a page', 'actions/runs/500/jobs?per_page=101', undefined, 'at most 100 items'],
    ['too long a comment', 'issues/12/comments', { body: 'x'.repeat(65_537) }, '65,536 characters'],
    ['too many bytes in a check', 'check-runs', checkWith({ summary: 'é'.repeat(40_000) }), '65,535 bytes'],
    ['51 annotations', 'check-runs', checkWith({ annotations: Array(51).fill(annotation) }), 'more than 50'],
    ['a path with ./', 'check-runs', checkWith({ annotations: [{ ...annotation, path: './a.ts' }] }), 'from the root'],
  ])('on %s', async (_, route, body, violation) => {
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) }

    const served = new StandIn().serve((apiUrl) => fetch(`${apiUrl}/repos/acme/shop/${route}`, request))

    await expect(served).rejects.toThrow(violation)
  })

  it('on a reply of its own that GitHub could not give', async () => {
    const github = new StandIn()
    github.addJob({ name: 'test', conclusion: 'exploded' })

    const served = github.serve((apiUrl) => fetch(`${apiUrl}/repos/acme/shop/actions/runs/500/jobs`, { headers }))

    await expect(served).rejects.toThrow('reply/jobs/0/conclusion')
  })

  it('on a token sent to storage', async () => {
    const github = new StandIn()
    const { id } = github.addJob({ name: 'test', log: 'text' })

    const served = github.serve(async (apiUrl) => {
      const redirect = await fetch(`${apiUrl}/repos/acme/shop/actions/jobs/${id}/logs`, { headers, redirect: 'manual' })
      await fetch(String(redirect.headers.get('location')), { headers })
    })

    await expect(served).rejects.toThrow('storage was sent a token')
  })
})
