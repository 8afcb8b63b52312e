import { keyText } from '../../records/excerpt.js'
import { attemptsOf } from '../judge/teardown-loops.js'
import { shapeOf } from '../shape.js'
import { code, counted, distinct, listed, sentences, timeSpan } from '../prose.js'
import type { Group, Story } from './story.js'

export function teardownStory(group: Group): Story {
  const sightings = group.flatMap(({ sighting }) => sighting ?? [])
  const resources = distinct(sightings.map(({ teardown }) => teardown?.resource))
  const attempts = attemptsOf(group)
  const span = timeSpan(distinct(sightings.flatMap(({ earliest, latest }) => [earliest, latest])))
  const hasExpired = sightings.some(({ match }) => match.rule.id === 'auth.expired')
  const is401 = sightings.some(({ first }) => /\b401\b|Unauthorized/.test(keyText(first)))
  const refusal = hasExpired ? 'expired credentials' : `rejected credentials${is401 ? ' (401)' : ''}`
  const named = resources.length > 0 ? listed(resources.map(code)) : undefined
  const wasRemoved = group[0].acquittal !== undefined

  return {
    rule: 'auth.teardown-loop',
    title: `${named ? `The teardown of ${listed(resources.map(code), 2)}` : 'A teardown'} failed ${attempts} times on ${refusal}`,
    account: sentences(
      `${counted(attempts, 'attempt')} at the teardown were refused${span ? `, ${span}` : ''}.`,
      !wasRemoved && `None succeeded, so ${named ?? 'what it should have removed'} may still be there.`,
    ),
    advice: sentences(
      `The credentials ${hasExpired ? 'had expired' : 'were rejected'}, and retrying will not help: renew them, or fetch fresh ones just before the teardown.`,
      !wasRemoved &&
        `Then check whether ${named ?? 'what was never deleted'} ${resources.length > 1 ? 'are' : 'is'} still running, and delete ${resources.length > 1 ? 'them' : 'it'}.`,
    ),
    count: attempts,
    identity: [shapeOf(sightings[0]?.match.title ?? '')],
  }
}
