import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from '@jest/globals'
import type { Entries } from '../support/archives.js'

const root = mkdtempSync(join(tmpdir(), 'sources-test-'))
afterAll(() => rmSync(root, { recursive: true }))

/** A real folder with these files, removed after the tests. */
export function folderWith(files: Entries): string {
  const folder = mkdtempSync(join(root, 'folder-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
