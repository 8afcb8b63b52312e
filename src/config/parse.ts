import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document, type YAMLError } from 'yaml'
import { messageOf } from '../basics/errors.js'
import { asSentence, code } from '../basics/prose.js'
import { compile, secretFinder } from './compile.js'
import { DEFAULT_CONFIG, type Config } from './config.js'
import { mistakesInRules } from './custom-rules.js'
import { MAX_WORDED, mistakesOf, type Mistake } from './mistakes.js'
import { redactionsIn } from './redactions.js'
import { configSchema } from './schema.js'

/** A mistake, at its offset in the file. */
interface Placed {
  readonly offset: number
  readonly message: string
}

const MAX_MISTAKES = 10
const HINTS: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'put a pattern in single quotes, where a backslash is itself',
  BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put text that holds `: ` in single quotes',
}
// What copying from a web page leaves behind, and the parser has no words for.
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^```/m, 'remove the Markdown fence'],
  [/(?:^|:) *\u00a0/m, 'replace the no-break spaces with ordinary ones'],
]

/** With any mistake, the result is the default config and the list of mistakes. */
export function parseConfig(text: string, fileName: string): Config {
  const lineCounter = new LineCounter()
  // The parser's own search for repeated keys takes quadratic time.
  const options = { prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' } as const
  const document = parseDocument(text, { ...options, lineCounter })
  const result = check(document, text)
  if (!Array.isArray(result)) return result

  const mistakes = result
    .sort((a, b) => a.offset - b.offset)
    .slice(0, MAX_MISTAKES)
    .map(({ offset, message }) => asSentence(`${fileName}:${lineCounter.linePos(offset).line || 1}: ${message}`))
  // A slip elsewhere in the file must not publish a secret.
  const { patterns, areAll } = redactionsIn(document, text)
  return { ...DEFAULT_CONFIG, findSecrets: secretFinder(patterns), hasUnknownSecrets: !areAll, mistakes }
}

function check(document: Document, text: string): Config | Placed[] {
  // Later syntax errors mostly follow from the first.
  const [syntaxError] = document.errors
  if (syntaxError) return [ofSyntax(syntaxError, text)]
  const repeated = repeatedKeyIn(document)
  if (repeated) return [repeated]
  let content: unknown
  try {
    content = document.toJS()
  } catch (error) {
    return [{ offset: 0, message: `expected valid YAML: ${messageOf(error)}` }]
  }

  const { data, error } = configSchema.safeParse(content ?? {}, { reportInput: true })
  const mistakes = data ? mistakesInRules(data.rules ?? []) : error.issues.slice(0, MAX_WORDED).flatMap(mistakesOf)
  if (data && mistakes.length === 0) return compile(data)
  return mistakes.slice(0, MAX_WORDED).map((mistake) => placed(mistake, document))
}

function repeatedKeyIn(document: Document): Placed | undefined {
  let repeated: Placed | undefined
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>()
      const key = items
        .map((pair) => pair.key)
        .find((each) => isScalar(each) && seen.size === seen.add(each.value).size)
      if (!isScalar(key)) return undefined
      repeated = { offset: key.range?.[0] ?? 0, message: 'expected valid YAML. Map keys must be unique' }
      return visit.BREAK
    },
  })
  return repeated
}

function ofSyntax({ code: kind, message, pos }: YAMLError, text: string): Placed {
  const reason = kind === 'MULTIPLE_DOCS' ? 'The file holds more than one document' : message
  const hint = PASTED.find(([sign]) => sign.test(text))?.[1] ?? HINTS[kind]
  return { offset: pos[0], message: `expected valid YAML. ${reason}${hint ? `: ${hint}` : ''}` }
}

function placed({ path, message }: Mistake, document: Document): Placed {
  const name = path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .slice(1)
  return { offset: offsetOf(path, document.contents), message: name ? `${code(name)}: ${message}` : message }
}

/** Where the key or list entry at the end of a path starts, or else the last one on the way that exists. */
function offsetOf([step, ...rest]: Mistake['path'], node: unknown, reached = 0): number {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined
  const start = pair?.key ?? (isSeq(node) && typeof step === 'number' ? node.items[step] : undefined)
  return isNode(start) ? offsetOf(rest, pair ? pair.value : start, start.range?.[0] ?? reached) : reached
}
