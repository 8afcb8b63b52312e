// The one statement of the config file's shape. schemas/config.schema.json is generated from it, descriptions included.
import * as z from 'zod/mini'
import { messageOf } from '../basics/errors.js'
import { WEB_ADDRESS } from '../report/markdown/syntax.js'
import { BUILT_IN_RULES } from '../rules/catalogue/index.js'
import { CAUSE_IDS } from '../rules/causes.js'
import { STRENGTHS } from '../rules/rule.js'
import type { ReadLimits } from '../sources/limits.js'
import { LinearPattern } from './pattern.js'

function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  const copy = z.clone(schema)
  z.globalRegistry.add(copy, { description })
  return copy
}

/** A key with nothing after it, as when all its entries are commented out, counts as left out. */
function optional<Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<z.ZodMiniNullable<Schema>> {
  return described(description, z.nullish(schema))
}

function oneOrMore(item: z.ZodMiniString<string>): z.ZodMiniType<string[], string | string[]> {
  return z.pipe(
    z.union(
      [item, z.array(item).check(z.minLength(1, 'expected at least one entry'))],
      'expected text, or a list of texts',
    ),
    z.transform((value) => [value].flat()),
  )
}

function faultIn(source: string): string | undefined {
  try {
    return new LinearPattern(source).test('')
      ? 'expected a pattern that needs some text, but this one matches an empty line'
      : undefined
  } catch (error) {
    const reason = messageOf(error).replace('error parsing regexp: ', '')
    return `expected a pattern in RE2 syntax, which has no look-around or back-references (${reason})`
  }
}

const text = z.string().check(z.trim(), z.minLength(1, 'expected some text'))
// A block scalar ends in a line break that its author did not mean.
const pattern = z.string().check(
  z.overwrite((source: string) => source.replace(/\n+$/, '')),
  z.superRefine((source: string, context) => {
    const message = faultIn(source)
    if (message !== undefined) context.addIssue({ code: 'custom', message })
  }),
)
const keyword = z.string().check(z.regex(/^[ -\]_-~]{3,100}$/, 'expected 3 to 100 ASCII characters, without `^`'))
const builtInId = z.enum(BUILT_IN_RULES.map(({ id }) => id))
const count = z.int().check(z.minimum(1, 'expected 1 or more'))
const runbook = optional(
  'The address of your own page on this failure.',
  z
    .string()
    .check(z.regex(WEB_ADDRESS, 'expected an address that starts with `https://` or `http://`, without spaces')),
)

const rule = z.strictObject({
  id: described(
    'Names the rule in reports.',
    z
      .string()
      .check(z.regex(/^[A-Za-z0-9][\w.-]{0,99}$/, 'expected up to 100 letters, digits, dots, dashes and underscores')),
  ),
  pattern: described('RE2 patterns, tried on one line at a time. Named groups become captures.', oneOrMore(pattern)),
  unless: optional('A line that also matches this is left alone.', pattern),
  keywords: optional(
    'Only lines that hold one of these, in any case, are tried. Derived if left out.',
    oneOrMore(keyword),
  ),
  cause: described('What workflows branch on. Use `unknown` if no other fits.', z.enum(CAUSE_IDS)),
  strength: optional('How much a match says by itself. The default is `decisive`.', z.enum(STRENGTHS)),
  title: described(
    'One line, with `{captures}`. Of several, the first whose captures all matched is used.',
    oneOrMore(text),
  ),
  meaning: optional('What the message means, in a sentence.', text),
  advice: optional('What to do next.', text),
  runbook,
  transient: optional('A re-run with no change is likely to pass.', z.boolean()),
  examples: optional(
    'Lines for `faultmark rules test`.',
    z.strictObject({
      match: optional('Lines for which this rule is the answer.', oneOrMore(z.string())),
      ignore: optional('Lines that it must leave alone.', oneOrMore(z.string())),
    }),
  ),
})

const limits = {
  totalBytes: optional('Bytes after decompression, over all inputs.', count),
  fileBytes: optional('Bytes of one file, after decompression.', count),
  archiveDepth: optional('Layers of archives around a file. A tar.gz is two.', count),
  archiveEntries: optional('Files in one input.', count),
  seconds: optional('Time for reading and analysing all inputs.', count),
  recordBytes: optional('Bytes of one line. A longer one is read in pieces.', count),
  findings: optional('Different errors kept from one file.', count),
} satisfies Record<keyof ReadLimits, z.ZodMiniType>

export const patternsSchema = oneOrMore(pattern)

export const configSchema = z.strictObject({
  version: optional('The version of this format.', z.literal(1, 'expected 1; a later version needs a later faultmark')),
  rules: optional('Custom rules. They outrank the built-in ones, and the first that fits a line wins.', z.array(rule)),
  disable: optional('Ids of built-in rules to turn off.', z.array(builtInId)),
  overrides: optional(
    'Your own advice for built-in rules, by id.',
    z.partialRecord(builtInId, z.strictObject({ advice: optional("Replaces the rule's advice.", text), runbook })),
  ),
  ignore: optional(
    'What is not analysed.',
    z.strictObject({
      lines: optional('RE2 patterns. A line that matches is read as empty.', patternsSchema),
      files: optional('Names of files or folders, with `*` and `?`.', oneOrMore(text)),
      jobs: optional('Names of jobs as GitHub shows them, with `*` and `?`.', oneOrMore(text)),
    }),
  ),
  redact: optional(
    'RE2 patterns of further secrets. With a group named `secret`, only that is hidden.',
    patternsSchema,
  ),
  limits: optional('Where reading stops.', z.strictObject(limits)),
})

export type ConfigFile = z.output<typeof configSchema>
export type RuleEntry = z.output<typeof rule>
