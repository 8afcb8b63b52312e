// Decides whose failure a cause is. docs/history.md states these rules in prose.
import { code, counted, sentences } from '../basics/prose.js'
import { driftSentence } from '../report/drift.js'
import { linkTo, NO_ORIGIN, originOfLabel } from '../report/origin.js'
import type { Drift, Origin } from '../report/report.js'
import type { CauseFacts } from './facts.js'
import { editBehind } from './in-change.js'
import { changeTo } from './patches.js'
import { editThatMoved, filesThatMayMove, fileThatPins } from './pins.js'

/** Wrongly excusing a change is the worst mistake, so each kind but `change` needs evidence that it is not the change. */
export function originOf(facts: CauseFacts): Origin {
  const { cause, passOnSameCommit } = facts
  const { history, drift = [] } = cause
  const tied = drift.filter(({ tie }) => tie)
  const edit = movedByChange(tied, facts) ?? editBehind(facts)
  const labelled = originOfLabel(cause)
  const moved = tied[0] && driftSentence(tied[0])

  const ofDrift = edit === undefined && tied[0] ? byTiedDrift(tied[0], facts) : undefined

  // A pull request's diff does not show whether the base branch itself has moved the version.
  const mayBeOfBase = labelled.kind === 'base' && facts.hasPull
  if (ofDrift?.kind === 'environment' && !mayBeOfBase) return ofDrift
  // A nightly run does not come to blame its branch by failing a second time.
  if (labelled.kind === 'base' && passOnSameCommit && drift.length > 0) return onSameCommit(drift, passOnSameCommit)
  // These two have been seen to fail without the change, or to pass with it.
  if (labelled.kind === 'base') return onBase({ ...labelled, reason: sentences(moved, labelled.reason) }, facts)
  if (labelled.kind === 'flaky' && !history?.base) return { ...labelled, reason: sentences(edit, labelled.reason) }
  if (edit !== undefined) return byEdit(sentences(edit, moved), facts)
  if (ofDrift) return ofDrift
  if (labelled.kind === 'flaky') return labelled
  if (passOnSameCommit) return onSameCommit(drift, passOnSameCommit)
  // An advisory that has just been published is new too.
  return cause.cause === 'dependency.audit' && facts.diff.isWhole ? NO_ORIGIN : labelled
}

function movedByChange(tied: readonly Drift[], facts: CauseFacts): string | undefined {
  return facts.passOnSameCommit ? undefined : tied.map((each) => editThatMoved(each, facts)).find(Boolean)
}

function byTiedDrift(drift: Drift, facts: CauseFacts): Origin {
  const moved = driftSentence(drift)
  if (facts.passOnSameCommit) return { kind: 'environment', reason: `${moved} The commit is the same.` }
  const possibleMovers = filesThatMayMove(drift, facts)
  if (possibleMovers.length > 0)
    return { kind: 'unknown', reason: `${moved} ${changeTo(possibleMovers)}, which may have moved it.` }
  if (!facts.diff.isWhole) return { kind: 'unknown', reason: moved }
  const file = fileThatPins(drift, facts)
  const untouched = file === undefined ? 'touches nothing that pins it' : `does not touch ${code(file)}`
  return { kind: 'environment', reason: `${moved} This change ${untouched}.` }
}

function byEdit(reason: string, { cause: { history } }: CauseFacts): Origin {
  if (history?.label !== 'new' || !history.base) return { kind: 'change', reason }
  const { branch, runCount } = history.base
  const absence = `The failure is not in the last ${counted(runCount, 'run')} on ${code(branch)}.`
  return { kind: 'change', reason: sentences(reason, absence), links: history.runs.slice(0, 1).map(linkTo) }
}

function onBase(labelled: Origin, { breakage, repositoryUrl }: CauseFacts): Origin {
  if (!breakage) return labelled
  const { firstFailure, lastPass } = breakage
  const commits = `${repositoryUrl}/compare/${lastPass.commit}...${firstFailure.commit}`
  return {
    ...labelled,
    links: [
      { text: 'first failing run', url: firstFailure.run.url },
      lastPass.commit === firstFailure.commit
        ? { text: 'last pass, on the same commit', url: lastPass.run.url }
        : { text: 'commits since the last pass', url: commits },
    ],
  }
}

/** The label `new` would blame a change where there is none. */
function onSameCommit([drift, ...more]: readonly Drift[], pass: NonNullable<CauseFacts['passOnSameCommit']>): Origin {
  const others = more.length > 0 && `${counted(more.length, 'other version')} moved too.`
  return {
    kind: drift ? 'environment' : NO_ORIGIN.kind,
    reason: sentences(drift && driftSentence(drift), others, 'The job has passed on this very commit.'),
    links: [linkTo(pass)],
  }
}
