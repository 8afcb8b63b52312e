import { keyText } from '../../records/excerpt.js'
import type { Failure } from '../../structure/failure.js'
import { stepOf } from '../judge/suspect.js'
import { stoppedWorking } from '../judge/transience.js'
import type { Sighting } from '../observe/sightings.js'
import { shapeOf } from '../shape.js'
import { clusterStory } from './cluster-story.js'
import { code, counted, distinct, listed, sentences, timeSpan, uncapitalised } from '../prose.js'
import type { Group, Story } from './story.js'
import { teardownStory } from './teardown-story.js'

export function storyOf(group: Group): Story {
  const [{ cause, sighting, failure }] = group
  if (sighting?.match.rule.isCustom) return ruleStory(group, sighting)
  if (cause === 'auth.teardown-loop') return teardownStory(group)
  if (sighting) {
    const story = ruleStory(group, sighting)
    return cause.startsWith('k8s.') || sighting.event ? clusterStory(group, story) : story
  }
  if (failure?.kind === 'test') return testStory(group, failure)
  return failure ? failureStory(group, failure) : unknownStory(group)
}

export function testsOf(group: Group): string[] {
  return distinct(group.map(({ failure }) => (failure?.kind === 'test' ? failure.name : undefined)))
}

function ruleStory(group: Group, { match, cause }: Sighting): Story {
  const { rule } = match
  const sightings = group.flatMap(({ sighting }) => sighting ?? [])
  const count = sightings.reduce((sum, each) => sum + each.count, 0)
  const span = timeSpan(distinct(sightings.flatMap(({ earliest, latest }) => [earliest, latest])))
  const titles = distinct(sightings.filter((each) => each.match.rule === rule).map((each) => each.match.title))
  const named = titles.filter((title) => title !== rule.titles.at(-1))
  // Several subjects of one kind: the title keeps to what they share.
  const title = sightings[0]?.event && named.length > 1 ? (rule.titles.at(-1) ?? '') : (named[0] ?? match.title)
  const tests = testsOf(group)
  const hasGoneAway = cause === 'network.dns' && !rule.isCustom && stoppedWorking(group)
  return {
    rule: rule.id,
    title: cause === rule.cause ? title : `TLS failed at start-up: ${uncapitalised(title)}`,
    account: sentences(
      rule.meaning,
      count > 1 && `Seen ${count} times${span ? `, ${span}` : ''}.`,
      tests.length > 0 &&
        `It accounts for ${tests.length === 1 ? 'the failure of 1 test' : `${tests.length} failed tests`}.`,
      hasGoneAway &&
        'The tests before them passed and none passed after, so the name stopped resolving during the run.',
    ),
    advice: hasGoneAway
      ? 'Re-run the job. If it recurs, check whether the cluster or service is being removed before the tests end.'
      : rule.advice,
    count,
    // A title without a subject would make one failure of all that the rule matches.
    identity: [rule.id, shapeOf(named.length > 0 || sightings[0]?.event ? title : keyText(group[0].excerpt))],
  }
}

function testStory(group: Group, { name, message, tool }: Failure): Story {
  const tests = testsOf(group)
  const shortNames = tests.map((test) => code(test.replace(/^\S+\.py::/, '')))
  return {
    rule: `${tool}.failure`,
    title:
      tests.length > 1
        ? `${tests.length} tests failed: ${listed(shortNames, 2)}`
        : `The test ${listed(shortNames)} failed`,
    account:
      message === ''
        ? `${tool} reported the failure.`
        : `${tests.length > 1 ? 'The first' : 'It'} failed with ${code(message)}.`,
    advice: `Run ${code(name)} locally, and fix the code or the test.`,
    count: tests.length,
    identity: identitiesOf(group, (each) => `${each.name} ${shapeOf(each.message)}`),
  }
}

const WORDS = {
  compile: ['Compilation failed', 'error', 'Fix the first error; the others often follow from it.'],
  lint: [
    'A lint check failed',
    'problem',
    'Run the same check locally, with its fix option if it has one, and commit the result.',
  ],
  crash: ['The program crashed', 'crash', 'Start from the first frame of the stack trace that lies in your own code.'],
} as const

function failureStory(group: Group, { kind, tool, message }: Failure): Story {
  const [headline, noun, advice] = WORDS[kind === 'compile' || kind === 'lint' ? kind : 'crash']
  const count = distinct(
    group.map(({ failure }) => `${failure?.message ?? ''} ${JSON.stringify(failure?.locations[0])}`),
  ).length
  return {
    rule: `${tool}.${noun}`,
    title: `${headline}: ${code(message)}`,
    account:
      noun === 'crash' ? `Nothing handled this ${tool} error.` : `${code(tool)} reported ${counted(count, noun)}.`,
    advice,
    count,
    identity: identitiesOf(
      group,
      (each) => `${each.locations[0]?.path.replace(/^.*[/\\]/, '') ?? ''} ${shapeOf(each.message)}`,
    ),
  }
}

// All of them count: a change that adds a failure to a known one must not pass for it.
function identitiesOf(group: Group, identify: (failure: Failure) => string): string[] {
  return distinct(group.map(({ failure }) => failure && identify(failure))).sort()
}

function unknownStory(group: Group): Story {
  const [suspect] = group
  const step = stepOf(suspect)
  const line = keyText(suspect.excerpt).trim()
  const isSilent = suspect.isLastWord && suspect.scopes.some((scope) => suspect.log.endings.get(scope)?.isSilent)
  return {
    rule: suspect.isLastWord ? 'fallback.last-words' : 'fallback.error-text',
    title: isSilent || line === '' ? 'The step failed without saying why' : code(line),
    account: isSilent
      ? 'It printed nothing but its exit status.'
      : `No rule names this failure; these are the ${suspect.isLastWord ? 'last' : 'most telling'} lines of the ${step ? 'step' : 'log'}.`,
    advice: isSilent
      ? 'Run the command locally, or make it verbose (`set -x`) to see where it stops.'
      : 'Read the log around these lines.',
    count: group.length,
    identity: [shapeOf(line)],
  }
}
