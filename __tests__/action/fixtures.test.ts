import { expect, it } from '@jest/globals'
import { tarGz, zip } from '../support/archives.js'
import { actionsLog, diagnoseText, fixture, outline } from '../support/diagnose.js'
import { runAction } from '../support/github/run-action.js'
import { StandIn } from '../support/github/stand-in.js'

it.each([
  ['teardown-loop.log', 'auth.teardown-loop'],
  ['tekton-flattened.log', 'network.dns'],
  ['cluster-events.log', 'k8s.crash-loop'],
])("explains %s from an artifact when the job's own log says only that it failed", async (name, cause) => {
  const log = fixture(`logs/${name}`)
  const github = new StandIn()
  github.addJob({ name: 'e2e', log: actionsLog({ run: 'make e2e', output: 'Error: the e2e run failed', exitCode: 1 }) })
  github.addArtifact({ name: 'e2e-logs', content: await zip({ 'dump.tar.gz': await tarGz({ [name]: log }) }) })

  const { report, outputs } = await runAction(github)

  expect(outputs.cause).toBe(cause)
  expect(outline(report)).toEqual(outline(await diagnoseText(log)))
  expect(report.findings[0].evidence[0].source).toBe(`e2e-logs/dump.tar.gz/${name}`)
  expect(github.comments).toHaveLength(1)
})
