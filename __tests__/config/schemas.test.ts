import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it } from '@jest/globals'
import { Ajv } from 'ajv'
import { parse } from 'yaml'
import { diagnoseText, fixture } from '../support/diagnose.js'

const schemaIn = (folder: string, name: string) => JSON.parse(readFileSync(join(folder, `${name}.schema.json`), 'utf8'))

it('keeps schemas/ current (run `npm run generate`)', () => {
  const folder = mkdtempSync(join(tmpdir(), 'faultmark-schemas-'))
  try {
    execFileSync(process.execPath, ['scripts/generate-schemas.js', folder])
    for (const name of ['config', 'report']) expect(schemaIn('schemas', name)).toEqual(schemaIn(folder, name))
  } finally {
    rmSync(folder, { recursive: true })
  }
})

it('describes a config file', () => {
  const isValid = new Ajv().compile(schemaIn('schemas', 'config'))
  expect(isValid(parse(fixture('config/faultmark.yml')))).toBe(true)
  expect(isValid({ rules: [{ id: 'no.pattern' }] })).toBe(false)
  expect(isValid({ rulez: [] })).toBe(false)
})

it('describes a report', async () => {
  const isValid = new Ajv().compile(schemaIn('schemas', 'report'))
  const report = await diagnoseText(fixture('logs/rollout/events.txt'))
  expect(isValid(report)).toBe(true)
  expect(isValid({ ...report, outcome: 'fine' })).toBe(false)
})
