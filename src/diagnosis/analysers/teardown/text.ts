import { distinct } from '../../../basics/lists.js'
import { code, counted, listed, sentences } from '../../../basics/prose.js'
import { keyText } from '../../../records/excerpt.js'
import { shapeOf } from '../../../records/shape.js'
import { isRuledOut, type Group } from '../../candidate.js'
import { matchesOf, type FindingText } from '../../describe/text.js'
import { timeSpan } from '../../describe/time-span.js'
import { attemptsOf, removalsIn } from './attempts.js'
import { onceEach } from './resources.js'

const MAX_LISTED = 8

/** Says what a refused teardown left behind. For a single refusal that names nothing, the rule says it as well. */
export function teardownText(group: Group, plain: FindingText): FindingText | undefined {
  const isLoop = group[0].cause === 'auth.teardown-loop'
  const removals = removalsIn(group)
  const resources = onceEach(removals.flatMap((each) => each.resources))
  const [operation] = distinct(removals.map((each) => each.operation))
  if (!isLoop && resources.length === 0 && operation === undefined) return undefined

  const matches = matchesOf(group)
  const attempts = Math.max(attemptsOf(group), 1)
  const span = timeSpan(matches.flatMap(({ moments }) => moments))
  const hasExpired = matches.some(({ rule }) => rule.id === 'auth.expired')
  const is401 = matches.some(({ first }) => /\b401\b|Unauthorized|provide credentials/.test(keyText(first)))
  const refusal = `${hasExpired ? 'expired' : 'rejected'} credentials${is401 ? ' (401)' : ''}`
  const names = resources.map(({ name }) => code(name))
  const withIds = resources.map(({ name, id }) => (id === undefined ? code(name) : `${code(name)} (${code(id)})`))
  const by = operation === undefined ? '' : ` with ${code(operation)}`
  const subject = names.length > 0 ? `The teardown of ${listed(names, 2)}` : `A teardown${by}`
  const wasRemoved = isRuledOut(group[0])
  const refused =
    attempts > 1
      ? `${counted(attempts, 'attempt')} to delete${by} were`
      : `${isLoop ? 'Every' : 'The'} request to delete${by} was`

  return {
    ...(isLoop ? { rule: 'auth.teardown-loop', identity: [shapeOf(matches[0]?.title ?? '')] } : plain),
    title: `${subject} failed${attempts > 1 ? ` ${attempts} times` : ''} on ${refusal}`,
    summary: sentences(
      `${refused} refused${span ? `, ${span}` : ''}.`,
      !wasRemoved &&
        `So ${listed(withIds, MAX_LISTED) || 'what it should have removed'} ${names.length > 1 ? 'were' : 'was'} left behind, and may still be there.`,
    ),
    advice: sentences(
      `The credentials ${hasExpired ? 'had expired' : 'were rejected'}, and retrying will not help: renew them, or fetch fresh ones just before the teardown.`,
      !wasRemoved &&
        `Then check whether ${listed(names) || 'what was never deleted'} ${names.length > 1 ? 'are' : 'is'} still running, and delete ${names.length > 1 ? 'them' : 'it'}.`,
    ),
    // What a teardown leaves behind costs money even when the job passes.
    mattersAnyway: true,
    count: attempts,
  }
}
