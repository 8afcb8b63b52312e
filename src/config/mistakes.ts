import * as z from 'zod/mini'
import { code } from '../basics/prose.js'
import { nearest } from './nearest.js'
import { configSchema } from './schema.js'

export interface Mistake {
  /** The keys and indexes that lead to it. */
  readonly path: readonly PropertyKey[]
  readonly message: string
}

const KINDS: Readonly<Record<string, string>> = {
  string: 'text',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
  boolean: '`true` or `false`',
  number: 'a whole number',
  int: 'a whole number',
}
const MAX_CHOICES_LISTED = 12
/** Wording and placing a mistake each take a search, and only a few are shown. */
export const MAX_WORDED = 100

/** Says in a user's words what the schema objects to. The issue must carry its input. */
export function mistakesOf(issue: z.core.$ZodIssue): Mistake[] {
  const { path, input } = issue
  if (issue.code === 'unrecognized_keys') return issue.keys.slice(0, MAX_WORDED).map((key) => unknownKey(path, key))
  if (issue.code === 'invalid_key') return [unknownKey(path.slice(0, -1), String(path.at(-1)))]
  if (input === undefined && issue.code !== 'custom')
    return [{ path: path.slice(0, -1), message: `expected the key ${code(String(path.at(-1)))}` }]
  if (issue.code === 'invalid_type')
    return [
      {
        path,
        message: `expected ${KINDS[issue.expected] ?? issue.expected}, not ${typeof input === 'string' ? 'the text ' : ''}${shown(input)}`,
      },
    ]
  if (issue.code === 'invalid_value' && issue.values.length > 1) {
    const word = typeof input === 'string' ? input : ''
    return [{ path, message: `${shown(input)} is not known. ${choose(word, issue.values.map(String))}` }]
  }
  if (input === null) return [{ path, message: `${issue.message}, not nothing` }]
  if (issue.code === 'invalid_union')
    return [{ path, message: `${issue.message}. Quote what holds \`: \` or starts with \`{\` or \`[\`` }]
  return [{ path, message: issue.code === 'too_big' ? 'expected a smaller number' : issue.message }]
}

function unknownKey(path: readonly PropertyKey[], key: string): Mistake {
  return { path: [...path, key], message: `unknown key. ${choose(key, keysAt(configSchema, path))}` }
}

function choose(word: string, choices: readonly string[]): string {
  const meant = nearest(word, choices)
  const guess = meant === undefined ? '' : `Did you mean ${code(meant)}? `
  const all =
    choices.length > MAX_CHOICES_LISTED
      ? 'an id that `faultmark rules list` shows'
      : `one of ${choices.map(code).join(', ')}`
  return `${guess}Expected ${all}`
}

function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const [step, ...rest] = path
  if (schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniNullable)
    return keysAt(schema.def.innerType, path)
  if (schema instanceof z.ZodMiniArray) return keysAt(schema.def.element, rest)
  if (schema instanceof z.ZodMiniRecord) {
    return step === undefined
      ? [...(schema.def.keyType._zod.values ?? [])].map(String)
      : keysAt(schema.def.valueType, rest)
  }
  const shape: z.core.$ZodShape = schema instanceof z.ZodMiniObject ? schema.shape : {}
  const inner = step === undefined ? undefined : shape[String(step)]
  return inner ? keysAt(inner, rest) : Object.keys(shape)
}

function shown(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return code(String(value))
  if (value === null) return 'nothing'
  return Array.isArray(value) ? 'a list' : 'keys with values'
}
