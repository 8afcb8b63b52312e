import { distinct, groupBy, only } from '../../../basics/lists.js'
import { capitalised, code, listed, sentences } from '../../../basics/prose.js'
import { keyText, type Excerpt } from '../../../records/excerpt.js'
import { shapeOf } from '../../../records/shape.js'
import { parseSchedulerMessage, type SchedulerMessage } from '../../../rules/scheduler-message.js'
import { quantityOf } from '../../../structure/kubernetes/quantity.js'
import type { Candidate, Group } from '../../candidate.js'
import type { FindingText } from '../../describe/text.js'
import { Cluster } from './cluster.js'
import { amountText, reasonsFor, type PendingReason } from './obstacles.js'
import { compareTellings, troubleOf } from './troubles.js'
import { familyOf } from './workloads.js'

/** Why the pods of one workload have no node, by the latest word on any of them. */
interface Account {
  /** Empty when the log does not say. */
  readonly workload: string
  readonly reasons: readonly PendingReason[]
  readonly said: string
}

const MAX = { inTitle: 2, inSummary: 5, advice: 3 }
const NO_CLUSTER = new Cluster([])

export function schedulingText(group: Group, plain: FindingText, extent: string | false): Partial<FindingText> {
  const accounts = groupBy(group, (each) => troubleOf(each)?.subject).map((pods) => accountOf(latestOf(pods)))
  const hasRecovered = group[0].clearedBy?.role === 'recovered'
  const outcome = hasRecovered ? 'had to wait for a node' : 'could not be scheduled'
  const clauseOf = ({ reasons: [foremost] }: Account): string =>
    (hasRecovered ? undefined : foremost?.clause) ?? `${outcome}${foremost ? `: ${foremost.label}` : ''}`
  const claims = groupBy(accounts, clauseOf).map((alike) =>
    alike.length === 1
      ? `${whoseOf(alike)} ${clauseOf(alike[0])}`
      : `${whoseOf(alike)} ${clauseOf(alike[0]).startsWith(outcome) ? '' : 'each '}${clauseOf(alike[0])}`,
  )
  const quotes = groupBy(accounts, ({ said }) => said).map((alike, _, all) =>
    all.length > 1 ? `of ${whoseOf(alike)} ${code(alike[0].said)}` : code(alike[0].said),
  )
  const further = hasRecovered ? [] : (only(accounts)?.reasons.slice(1) ?? [])
  const advice = distinct([...accounts.map(({ reasons }) => reasons[0]), ...further].map((each) => each?.advice))
  const more = claims.length - MAX.inTitle
  return {
    title: capitalised(claims.slice(0, MAX.inTitle).join('; ') + (more > 0 ? `; and ${more} more` : '')),
    summary: sentences(
      extent && `${hasRecovered ? 'Scheduling failed at first' : 'Scheduling failed'}: ${extent}`,
      ...claims.slice(MAX.inTitle, MAX.inSummary).map((claim) => `${capitalised(claim)}.`),
      ...further.map(({ clause }) => clause && `It also ${clause}.`),
      `Kubernetes said ${listed(quotes, MAX.inSummary)}.`,
    ),
    advice: advice.slice(0, MAX.advice).join(' ') || plain.advice,
    identity: [...distinct(accounts.map(({ reasons }) => reasons[0]?.label)).sort(), shapeOf(whoseOf(accounts))],
  }
}

/** The candidate with the latest word. Of lines that name no pod, that is the last. */
function latestOf(candidates: Group): Candidate {
  return candidates.reduce((a, b) => {
    const [earlier, later] = [troubleOf(a), troubleOf(b)]
    return (earlier && later ? compareTellings(later, earlier) : b.start - a.start) > 0 ? b : a
  })
}

function accountOf(candidate: Candidate): Account {
  const trouble = troubleOf(candidate)
  const [match] = candidate.matches
  const message = trouble?.latest.message ?? unfolded(match?.last ?? candidate.excerpts[0])
  const workload = trouble?.subject ?? ''
  if (match?.rule.id === 'k8s.node-refused')
    return { workload, reasons: [refusalOf(match.captures, match.rule.advice)], said: message.trim() }
  const parsed = parseSchedulerMessage(message)
  const reasons = parsed ? reasonsFor(parsed, trouble?.object, trouble?.cluster ?? NO_CLUSTER) : []
  return { workload, reasons, said: (parsed && tallyOf(parsed)) ?? message.trim() }
}

/** The kubelet counts CPU in thousandths, and the rest in units. */
function refusalOf(
  { resource = '', requested, used, capacity }: Partial<Record<string, string>>,
  advice: string,
): PendingReason {
  const label = `its node is out of ${code(resource)}`
  if (requested === undefined) return { label, advice }
  const quantity = (amount: number): string => (resource === 'cpu' ? `${amount}m` : quantityOf(amount))
  const [free, all] = [Math.max(Number(capacity) - Number(used), 0), Number(capacity)].map(quantity)
  const needs = amountText(resource, quantity(Number(requested)))
  return { label, advice, clause: `needs ${needs}, and its node refused it with ${free ?? ''} of ${all ?? ''} free` }
}

function tallyOf({ totalNodes, obstacles }: SchedulerMessage): string | undefined {
  const reasons = obstacles.map(({ nodes, text }) => (nodes === undefined ? text : `${nodes} ${text}`))
  return totalNodes === undefined ? undefined : `0/${totalNodes} nodes are available: ${reasons.join(', ')}`
}

function whoseOf(accounts: readonly Account[]): string {
  return listed(familyOf(accounts.map(({ workload }) => workload).filter(Boolean)).map(code), MAX.inTitle) || 'a pod'
}

/** A message in YAML may be folded over the lines after its own. */
function unfolded(excerpt: Excerpt): string {
  const key = keyText(excerpt)
  if (!/^\s*message: /.test(key)) return key
  const lines = excerpt.lines.slice(excerpt.keyIndex).map((line) => line.trim())
  return lines.join(' ').replaceAll("''", "'")
}
