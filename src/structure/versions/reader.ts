import type { VersionReader, Versions } from '../../records/baseline.js'
import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { groupsAt } from './form.js'
import { VERSION_FORMS } from './forms/index.js'
import { keyOf, MAX_VERSIONS } from './version.js'

const MAX_THINGS = 5000
const MAX_LENGTH = 200
const FORMS = new KeywordTable(VERSION_FORMS)

/** It keeps no state and needs no other reader, so it may be shown the records of steps that are otherwise skipped. */
export const versionReader: VersionReader = {
  keywords: keywordsOf(VERSION_FORMS),
  read(record, versions) {
    for (const form of FORMS.select(record.keywords)) {
      for (const { name, version } of groupsAt(record, form)) {
        if (name && version && name.length + version.length <= MAX_LENGTH)
          addVersion(versions, keyOf({ kind: form.kind, name }), version)
      }
    }
  },
}

export function addVersion(versions: Versions, key: string, version: string): void {
  const known = versions.get(key)
  if (known && known.size < MAX_VERSIONS) known.add(version)
  else if (!known && versions.size < MAX_THINGS) versions.set(key, new Set([version]))
}
