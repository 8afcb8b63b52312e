import { randomBytes } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { describe, expect, it } from '@jest/globals'
import { logOf } from '../../src/github/jobs.js'
import { withClient } from '../support/github/client.js'
import { StandIn } from '../support/github/stand-in.js'

function downloadLog(github: StandIn, log: Uint8Array): Promise<Buffer> {
  const { id, name } = github.addJob({ name: 'test', log })
  return withClient(github, (client) => buffer(logOf(client, { id, name, state: 'failed', steps: [] }).open()))
}

describe('a download', () => {
  it('carries on from a fresh URL when it is cut, and repeats no byte', async () => {
    const github = new StandIn()
    const log = randomBytes(700_001)
    github.storage.failOnce('test.log', 'cut halfway')

    const downloaded = await downloadLog(github, log)

    expect(downloaded.equals(log)).toBe(true)
    expect(github.storage.downloads).toEqual(['test.log', 'test.log'])
  })

  it('does not ask again for what has expired', async () => {
    const github = new StandIn()
    github.inject('actions/download-job-logs-for-workflow-run', { status: 410, body: { message: 'Server Error' } })

    await expect(downloadLog(github, Buffer.from('text'))).rejects.toThrow('it has expired')

    expect(github.requests).toHaveLength(1)
  })
})
