import { preceding, type LogRecord } from '../../../records/record.js'
import { outputStartOf, type Region } from '../../../structure/region.js'
import type { Candidate } from '../../candidate.js'
import type { Note } from '../analyser.js'
import { targetsOfCommands, type Target } from './wait-commands.js'

const NAME = String.raw`(?<name>[a-z0-9][a-z0-9.-]{0,252})`
const NAMESPACE = '(?<namespace>[a-z0-9-]{1,63})'
/** How kubectl and Helm name what is not ready, in their errors and on the way there. */
const UNREADY = [
  String.raw`timed out waiting for the condition on (?<kind>[\w.]{1,100})/${NAME}`,
  String.raw`(?<kind>deployment|daemon set) "${NAME}" (?:rollout to finish: (?<progress>[^.]{1,100})|exceeded)`,
  String.raw`resource not ready, name: ${NAME}, kind: (?<kind>\w+)`,
  String.raw`resource (?<kind>\w+)/${NAMESPACE}/${NAME} not ready`,
  String.raw`\b(?<kind>[A-Z]\w{1,40}) is not (?:ready|bound|completed): ${NAMESPACE}/${NAME}(?<!\.)`,
].map((source) => new RegExp(source, 'g'))
const MAX_RECORDS_BACK = 3
const READY = /"(?<name>[^"]{1,253})" successfully rolled out|\/(?<named>\S{1,253}) condition met$/
const OF_KUBECTL = /^(?:error: )?timed out waiting|exceeded its progress deadline/
const MAX_TARGETS = 50

/** A wait that ran out. */
export interface Wait extends Note {
  readonly kind: 'wait'
  /** Empty when the log does not say what it was for. */
  targets: readonly Target[]
  /** How far a rollout got, in kubectl's words. */
  readonly progress: string | undefined
  /** Whether the job's files hold the cluster's events or pods. It is known only once all are read. */
  readonly wasClusterGiven?: boolean
}

export function isWait(note: Note | undefined): note is Wait {
  return note?.kind === 'wait'
}

export function foldWait(known: Wait, later: Wait): void {
  known.targets = [...known.targets, ...later.targets].slice(0, MAX_TARGETS)
}

export function targetsOf(candidates: readonly Candidate[]): Target[] {
  return candidates.flatMap(({ matches }) => matches.flatMap(({ note }) => (isWait(note) ? note.targets : [])))
}

/** Reads what a wait was for, from its output and from the commands that its step ran. */
export class WaitReader {
  private previous: { readonly index: number; readonly step: Region | undefined; commanded: Target[] } | undefined

  waitEndingAt(record: LogRecord, [step]: readonly Region[]): Wait {
    const previous = this.previous?.step === step ? this.previous : undefined
    const since = Math.max(previous?.index ?? -1, (step ? outputStartOf(step) : 0) - 1)
    const above = [...preceding(record, record.index - since - 1)].map(({ text }) => text.slice(0, 1000))
    const traced = above.map((text) => targetsOfCommands([text])).find(({ length }) => length > 0)
    const commanded = traced ?? previous?.commanded ?? targetsOfCommands(step?.script ?? [step?.name ?? ''])
    this.previous = { index: record.index, step, commanded }

    const ready = above.flatMap((text) => Object.values(READY.exec(text)?.groups ?? {}))
    const isOpen = ({ name }: Partial<Target>): boolean => name === undefined || !ready.includes(name)
    const isHelm = !OF_KUBECTL.test(record.text) && commanded.some(({ release }) => release !== undefined)
    // kubectl's last word on a rollout comes right before its error, but Helm may roll back in between.
    const said = [record.text, ...above.slice(0, isHelm ? undefined : MAX_RECORDS_BACK)]
      .map(unreadyIn)
      .find(({ length }) => length > 0)
    const named = (said ?? []).filter(isOpen)
    const ofTool = commanded.filter((each) => isOpen(each) && isHelm === (each.release !== undefined))
    const targets = named.map(({ kind = '', name, namespace }): Target => {
      const command = ofTool.find((each) => each.name === name) ?? ofTool.find((each) => each.name === undefined)
      return { kind, name, namespace: namespace ?? command?.namespace }
    })
    // Helm 3's debugging output names only the first of a release's objects that is not ready.
    const isComplete = targets.length > 0 && (!isHelm || unreadyIn(record.text).length > 0)
    return {
      kind: 'wait',
      key: 'wait',
      targets: isComplete ? targets : [...targets, ...ofTool],
      progress: named[0]?.progress,
    }
  }
}

function unreadyIn(text: string): Partial<Record<string, string>>[] {
  return UNREADY.flatMap((pattern) => [...text.matchAll(pattern)].map(({ groups = {} }) => groups)).slice(
    0,
    MAX_TARGETS,
  )
}
