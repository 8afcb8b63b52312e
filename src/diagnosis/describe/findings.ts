import { depthOf } from '../../rules/causes.js'
import { ROLES, type JobFinding } from '../finding.js'
import { fingerprintOf } from '../fingerprint.js'
import { confidenceOf } from '../judge/confidence.js'
import type { Ruling } from '../judge/roles.js'
import { isCustom, isInPassedTest, stepOf } from '../judge/suspect.js'
import { isTransient } from '../judge/transience.js'
import type { Locator } from '../locations.js'
import { evidenceOf } from './evidence.js'
import { code, sentences, uncapitalised } from '../prose.js'
import { rationaleOf } from './rationale.js'
import { explainRole } from './reasons.js'
import { storyOf, testsOf } from './stories.js'
import type { Story } from './story.js'
import { inTellingOrder } from './telling-order.js'

const MOST_OF_A_ROLE = 6

/** Folds the rulings that tell one story into findings: causes first, the verdict before all. */
export function findingsOf(rulings: readonly Ruling[], locator: Locator): JobFinding[] {
  const groups = new Map<string, [Ruling, ...Ruling[]]>()
  for (const ruling of rulings) {
    const known = groups.get(keyOf(ruling))
    if (known) known.push(ruling)
    else groups.set(keyOf(ruling), [ruling])
  }
  return ROLES.flatMap((role) => {
    const ofRole = [...groups.values()].filter(([first]) => first.role === role)
    if (role === 'recovered' || role === 'incidental')
      ofRole.sort(([a], [b]) => depthOf(b.suspect.cause) - depthOf(a.suspect.cause))
    return ofRole.slice(0, MOST_OF_A_ROLE).map((group) => findingOf(group, rulings, locator))
  })
}

function keyOf({ suspect, role, reason }: Ruling): string {
  const isOwnStory = role !== 'cause' && suspect.cause === 'unknown'
  const kind = isCustom(suspect) ? suspect.sighting?.match.rule.id : suspect.cause
  return [role, kind, role === 'cause' ? '' : reason, isOwnStory ? stepOf(suspect)?.id : ''].join()
}

function findingOf(rulings: readonly [Ruling, ...Ruling[]], all: readonly Ruling[], locator: Locator): JobFinding {
  const [first] = rulings
  const { role, reason } = first
  const group = inTellingOrder(
    first.suspect,
    rulings.map(({ suspect }) => suspect),
  )
  const { cause } = group[0]
  const story = storyOf(group)
  const step = stepOf(group[0])?.name ?? ''
  const isRelay = reason === 'relay'
  return {
    cause,
    rule: story.rule,
    role,
    title: isRelay ? `${code(step)} only reports the earlier failure` : story.title,
    summary: sentences(!isRelay && story.account, explainRole(reason, group)),
    advice: adviceFor(first, story),
    confidence: confidenceOf(first, all),
    transient: isTransient(group),
    count: story.count,
    fingerprint: fingerprintOf([cause, ...story.identity]),
    tests: testsOf(group),
    location: locator.locate(group.slice(0, 1).flatMap(({ failure }) => failure?.locations ?? [])),
    evidence: evidenceOf(group, role),
    rationale: rationaleOf(first),
  }
}

function adviceFor({ role, suspect }: Ruling, { advice }: Story): string {
  if (role === 'consequence') return 'Deal with the cause; this should then go away.'
  // What a teardown leaves behind costs money even when the job passes.
  const leftSomething = suspect.cause === 'auth.teardown-loop' && !suspect.acquittal && !isInPassedTest(suspect)
  if (role === 'cause' || leftSomething) return advice
  return `Nothing to do for this run. Should it come to matter: ${uncapitalised(advice)}`
}
