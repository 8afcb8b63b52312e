import type { Config } from '../../config/config.js'
import type { ScanSettings } from '../../diagnosis/collect/collect.js'
import { Vocabulary } from '../../diagnosis/collect/vocabulary.js'
import { FORMATS } from '../../structure/formats.js'

/** With its bytes and the config, it is all that a scan's result depends on. */
export interface ScanTask extends ScanSettings {
  readonly source: string
}

/** Building one takes longer than reading a small log, and a caller of the library may read many. */
const vocabularies = new WeakMap<Config, Vocabulary>()

export function vocabularyOf(config: Config): Vocabulary {
  const vocabulary = vocabularies.get(config) ?? new Vocabulary(FORMATS, config.rules, config.ignores.line)
  vocabularies.set(config, vocabulary)
  return vocabulary
}
