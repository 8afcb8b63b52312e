// What a log says of where its programs ran.
import { keywordsOf, KeywordTable } from '../records/keywords.js'
import { parsedFormat } from './reader.js'

/** A folder as the log spells it, a workspace's package by its name, or somewhere that cannot be told. */
export type Folder = { readonly path: string } | { readonly packageName: string } | 'unknown'

export interface DirectoryNotice {
  readonly index: number
  readonly task: string
  readonly folder: Folder
  /** Which lines it speaks of. */
  readonly side: 'above' | 'below'
  /** The tool may have run in a folder below it. */
  readonly isRoot: boolean
}

/** As make, npm and Yarn echo a recipe. */
const ECHOED_CD = /^(?:[>$] )?cd (?<path>[\w./-]+) ?(?:&&|;)/
const NOTICES: readonly (readonly [keyword: string, side: DirectoryNotice['side'], pattern: RegExp])[] = [
  ['Entering directory', 'below', /^\S+: Entering directory [`'](?<path>.+)'$/],
  ['Leaving directory', 'above', /^\S+: Leaving directory [`'](?<path>.+)'$/],
  ['\n> ', 'below', /^> (?<packageName>\S[^\s@]{0,200})@\S* \S+(?: (?<path>(?:\/|[A-Z]:).*))?$/], // npm, pnpm
  ['\n> ', 'below', /^> nx run (?<packageName>[^\s:]+):/],
  ['npm err', 'above', /^npm (?:error|ERR!) path (?<path>.+)/],
  ['Directory: ', 'above', /^Directory: (?<path>\/.+)/], // Yarn
  ['rootdir: ', 'below', /^rootdir: (?<path>[^,]+)/], // pytest
  ['RUN  v', 'below', /^ ?RUN {2}v\S+ (?<path>.+)/], // Vitest
  ['+ cd ', 'below', /^\++ cd (?<path>[^\s']+)$/],
  ...['\ncd ', '\n> ', '\n$ cd '].map((keyword) => [keyword, 'below', ECHOED_CD] as const),
]

const TABLE = new KeywordTable(NOTICES.map(([keyword, side, pattern]) => ({ keywords: [keyword], side, pattern })))

export const directories = parsedFormat(keywordsOf(TABLE.entries), () => ({
  parse: ({ text, index, task, keywords }) => {
    for (const { side, pattern } of TABLE.select(keywords)) {
      const { path, packageName } = pattern.exec(text)?.groups ?? {}
      const folder = path === undefined ? packageName && { packageName } : { path }
      if (folder) return { directory: { index, task, side, folder, isRoot: text.startsWith('rootdir') } }
    }
    return undefined
  },
}))
