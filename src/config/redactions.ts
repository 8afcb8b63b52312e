import { isMap, isScalar, isSeq, type Document } from 'yaml'
import { nearest } from './nearest.js'
import { patternsSchema } from './schema.js'

const AS_A_KEY = /(?:^|[{,])[\s'"-]{0,200}redact/gim

/** The valid `redact` patterns of a file with mistakes, and whether its author surely meant no others. */
export function redactionsIn(document: Document, text: string): { patterns: string[]; areAll: boolean } {
  const node = document.get('redact', true)
  const isEmpty = node === undefined || (isScalar(node) && node.value === null)
  const entries = (isSeq(node) ? node.items : isEmpty ? [] : [node]).map((item) =>
    isScalar(item) ? patternsSchema.safeParse(item.value).data : undefined,
  )
  const patterns = entries.flatMap((entry) => entry ?? [])
  if (document.errors.length > 0) return { patterns, areAll: !/redact/i.test(text) }

  const keys = isMap(document.contents) ? document.contents.items.map(({ key }) => String(key)) : []
  const isMisspelt = keys.some((key) => key !== 'redact' && nearest(key, ['redact']) !== undefined)
  const isMisplaced = (text.match(AS_A_KEY)?.length ?? 0) > Number(node !== undefined)
  return { patterns, areAll: !isMisspelt && !isMisplaced && !entries.includes(undefined) }
}
