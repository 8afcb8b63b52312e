// The one statement of the report's shape. Its types are inferred from it, and uploaded reports are held to it.
import * as z from 'zod/mini'
import { ROLES, TIES, VERSION_KINDS } from '../diagnosis/finding.js'
import { CAUSE_IDS } from '../rules/causes.js'

const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniReadonly<z.ZodMiniArray<Item>> =>
  z.readonly(z.array(item))
const fields = <Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniReadonly<z.ZodMiniObject<z.core.util.Writeable<Shape>>> => z.readonly(z.object(shape))

const fromOne = z.int().check(z.minimum(1))
const outcome = z.enum(['failed', 'passed', 'unknown'])

export const runSchema = fields({
  id: z.int(),
  attempt: fromOne,
  workflow: z.string(),
  headSha: z.string(),
  url: z.string(),
})

export const jobSchema = fields({ id: z.string(), name: z.string(), outcome, url: z.optional(z.string()) })

export const evidenceSchema = fields({
  source: z.string(),
  line: fromOne,
  column: z.optional(fromOne),
  startLine: fromOne,
  endLine: fromOne,
  text: z.string(),
  job: z.optional(z.string()),
  step: z.optional(z.string()),
  url: z.optional(z.string()),
})

export const pastRunSchema = fields({ id: z.int(), attempt: fromOne, url: z.string() })

export const historySchema = fields({
  label: z.enum(['new', 'base-failing', 'flaky']),
  /** The runs that show it, newest first. */
  runs: list(pastRunSchema),
  /** How far back the base branch was looked at. Absent when the label rests on the run's own attempts. */
  base: z.optional(
    fields({
      branch: z.string(),
      runCount: z.int() /** The run is of that very branch. */,
      isOwn: z.optional(z.boolean()),
    }),
  ),
})

export const originSchema = fields({
  kind: z.enum(['change', 'base', 'flaky', 'environment', 'unknown']),
  reason: z.string(),
  /** The runs and commits by which the reason can be checked. */
  links: z.optional(list(fields({ text: z.string(), url: z.string() }))),
})

export const driftSchema = fields({
  name: z.string(),
  from: z.string(),
  to: z.string(),
  kind: z.optional(z.enum(VERSION_KINDS)),
  /** How the failure points to it, if it does: the error is raised inside it, or names it. */
  tie: z.optional(z.enum(TIES)),
})

const location = z.optional(fields({ path: z.string(), line: fromOne }))

export const failureSchema = fields({ name: z.optional(z.string()), message: z.string(), location })

export const commandSchema = fields({ purpose: z.enum(['reproduce', 'fix']), command: z.string() })

export const findingSchema = fields({
  cause: z.enum(CAUSE_IDS),
  rule: z.string(),
  role: z.enum(ROLES),
  title: z.string().check(z.minLength(1)),
  summary: z.string(),
  advice: z.string(),
  /** The team's own page on this failure, from the config file. */
  runbook: z.optional(z.string()),
  confidence: z.enum(['high', 'medium', 'low']),
  /** A re-run with no change is likely to pass. */
  transient: z.boolean(),
  count: fromOne,
  jobs: list(z.string()),
  history: z.optional(historySchema),
  /** Whose failure it is. Every cause of a run on GitHub has one. */
  origin: z.optional(originSchema),
  /** What has another version than when the job last passed, those with a `tie` first. */
  drift: z.optional(list(driftSchema)),
  fingerprint: z.string(),
  tests: z.optional(list(z.string())),
  /** Of a cause: the step that it failed, if that is the same in all its jobs. */
  step: z.optional(z.string()),
  failures: z.optional(list(failureSchema)),
  /** How many more failures there are than `failures` holds. */
  moreFailures: z.optional(fromOne),
  commands: z.optional(list(commandSchema)),
  /** A rule of the config file names it. */
  custom: z.optional(z.boolean()),
  /** A step or test that passed printed it, or the baseline has it too. */
  routine: z.optional(z.boolean()),
  location,
  /** Best first. */
  evidence: list(evidenceSchema),
})

export const reportSchema = fields({
  tool: z.literal('faultmark'),
  version: z.literal(1),
  outcome,
  /** A limit or a read error left input unread. */
  partial: z.boolean(),
  run: z.optional(runSchema),
  /** Set when the failed jobs have been re-run automatically, for the `number`th time. */
  rerun: z.optional(fields({ number: fromOne, limit: fromOne })),
  jobs: list(jobSchema),
  /** Causes first, best first. */
  findings: list(findingSchema),
  warnings: list(z.string()),
})
