import { code, listed, sentences } from '../basics/prose.js'
import type { Drift, Finding } from './report.js'

// The wording of what has moved since a job last passed. As in a title, `backticks` mark names.

const TIE_CLAUSES: Record<NonNullable<Drift['tie']>, string> = {
  'raised-inside': ', and the error is raised inside it',
  named: ', and the error names it',
}

const MAX_LISTED = 5

export function driftSentence(drift: Drift): string {
  const { from, to, tie } = drift
  const clause = tie ? TIE_CLAUSES[tie] : ''
  return `${whatMoved(drift)} went from ${shown(from)} to ${shown(to)} since this job last passed${clause}.`
}

export function pinAdvice(drift: Drift): string {
  const pin = pinOf(drift)
  return pin === undefined
    ? 'A hosted image cannot be pinned, so have the job install the versions that it needs.'
    : `Pin ${pin} until the job works with ${shown(drift.to)}.`
}

export function driftToPin({ origin, drift = [] }: Finding): Drift | undefined {
  return origin?.kind === 'environment' ? drift.find(({ tie }) => tie) : undefined
}

/** Where a cause has an origin, that speaks of the tie, as it knows whether the change moved the version. */
export function tieLine({ origin, drift = [] }: Finding): string {
  const tied = origin ? undefined : drift.find(({ tie }) => tie)
  return tied ? sentences(driftSentence(tied), pinAdvice(tied)) : ''
}

/** What has moved besides the first tie, briefly. */
export function otherDriftLine({ drift = [] }: Finding): string {
  const isTied = drift[0]?.tie !== undefined
  const entries = drift.slice(isTied ? 1 : 0).map(driftEntry)
  return entries.length > 0
    ? `${isTied ? 'Also moved' : 'Moved'} since the last pass: ${listed(entries, MAX_LISTED)}.`
    : ''
}

export function driftEntry({ kind, name, from, to }: Drift): string {
  return `${kind === 'runner-image' ? 'the runner image' : code(name)} from ${shown(from)} to ${shown(to)}`
}

function whatMoved({ name, kind }: Drift): string {
  return kind === 'runner-image' ? 'The runner image' : code(name)
}

function pinOf({ kind, name, from, to }: Drift): string | undefined {
  switch (kind) {
    case 'runner-image': {
      const [label = ''] = from.split(' ')
      return to.startsWith(`${label} `) ? undefined : code(`runs-on: ${label.replace(/^(macos-\d+)-arm64$/, '$1')}`)
    }
    case 'python':
      return code(`${name}==${from}`)
    case 'action':
    case 'container':
    case 'npm':
    case 'go':
      return code(`${name}@${from}`)
    case 'cargo':
      return code(`${name} = "=${from}"`)
    case 'jvm':
      return code(`${name}:${from}`)
    case 'ruby':
      return code(`gem "${name}", "${from}"`)
    case 'apt':
      return code(`${name}=${from}`)
    case 'tool':
    case undefined:
      return `${code(name)} to ${shown(from)}`
  }
}

/** A commit or a digest is shortened. Whatever does not look like a version is marked as a name, so that it stays text. */
function shown(version: string): string {
  const hash = /^(?:[\da-f]{7}(?=[\da-f]{33}$)|sha256:[\da-f]{12}(?=[\da-f]{52}$))/.exec(version)?.[0]
  return hash === undefined && /^v?\d+(?:\.\d+)*$/.test(version) ? version : code(hash ?? version)
}
