import type { VersionReader } from '../../records/baseline.js'
import { keywordsOf, KeywordTable } from '../../records/keywords.js'
import { versionsOn } from './form.js'
import { VERSION_FORMS } from './forms.js'

const MOST_THINGS = 5000
const FORMS = new KeywordTable(VERSION_FORMS)

/** It keeps no state and needs no other reader, so it may be shown the records of steps that are otherwise skipped. */
export const versionReader: VersionReader = {
  keywords: keywordsOf(VERSION_FORMS),
  read(record, versions) {
    for (const form of FORMS.select(record.keywords)) {
      for (const [name, version] of versionsOn(record, form)) {
        const key = `${form.kind} ${name}`
        if (versions.size < MOST_THINGS) versions.set(key, new Set(versions.get(key)).add(version))
      }
    }
  },
}
