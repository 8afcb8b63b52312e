import type { Config } from '../../config/config.js'
import type { Settings } from '../../diagnosis/collect/collect.js'
import { Vocabulary } from '../../diagnosis/collect/vocabulary.js'
import { FORMATS } from '../../structure/formats.js'

/** With its bytes and the config, it is all that a scan's result depends on. */
export interface ScanTask extends Settings {
  readonly source: string
}

export function vocabularyOf({ rules, ignores }: Config): Vocabulary {
  return new Vocabulary(FORMATS, rules, ignores.line)
}
