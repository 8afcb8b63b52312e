import { MASK } from './mask.js'

const BEGIN = /-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g
const END = /-----END [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g

// A whole run of base64 as long as a line of a key, unless it is an integrity digest such as `sha512-…`.
const LONG_RUN = /(?:(?<=\\[nrt])|(?<![\w+/\\]|sha\d{1,3}[-:]))[A-Za-z0-9+/]{60,}={0,2}/g
const LAST_WORD = /(?<![A-Za-z0-9+/=])[A-Za-z0-9+/=]+(?=\s*$)/
const WORD_BEFORE_END =
  /(?:(?<=\\[nr])|(?<![\w+/=\\]))[A-Za-z0-9+/=]{1,76}(?=(?:\\{1,8}[nr]| ){1,8}-----END [A-Z0-9 ]{0,24}PRIVATE)/g

/** Redacts PEM keys. An excerpt may hold any part of one, with a prefix on each line or with its newlines escaped. */
export function redactPrivateKeys(text: string): string {
  const lines = redactWholeKeys(text).split('\n')
  // The body starts in one column on every line, which gives away a last line too short to judge alone.
  let bodyColumn: number | undefined
  return lines
    .map((line, index) => {
      const word = LAST_WORD.exec(line)
      const closesKey = lines[index + 1]?.search(END) === word?.index && word !== null
      const inBody = word !== null && (word.index === bodyColumn || closesKey || isKeyMaterial(word[0]))
      const begin = line.search(BEGIN)
      if (begin >= 0) bodyColumn = begin
      else bodyColumn = inBody && word[0].length >= 60 ? word.index : undefined

      const rest = line.replace(LONG_RUN, (run) => (isKeyMaterial(run) ? MASK : run)).replace(WORD_BEFORE_END, MASK)
      return inBody && word[0].length < 100 && !/sha\d{1,3}[-:]$/.test(line.slice(0, word.index))
        ? rest.replace(LAST_WORD, MASK)
        : rest
    })
    .join('\n')
}

function redactWholeKeys(text: string): string {
  let result = ''
  let copied = 0
  for (const end of text.matchAll(END)) {
    const before = text.slice(copied, end.index)
    const begin = [...before.matchAll(BEGIN)].at(-1)
    const bodyStart = begin ? begin.index + begin[0].length : before.length
    result += before.slice(0, bodyStart) + before.slice(bodyStart).replace(/[^\n]+/g, MASK)
    copied = end.index
  }
  return result + text.slice(copied)
}

/** Tells random bytes from what else is spelt in base64's alphabet: hex digests, paths and camelCase names. */
function isKeyMaterial(run: string): boolean {
  const share = (pattern: RegExp): number => (run.match(pattern)?.length ?? 0) / run.length
  return run.length >= 60 && share(/[A-Z]/g) > 0.15 && share(/[a-z]/g) > 0.1 && share(/[A-Z](?![a-z])|[\d+]/g) > 0.17
}
