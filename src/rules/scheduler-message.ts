export interface SchedulingObstacle {
  /** In the scheduler's words. */
  readonly text: string
  /** How many nodes it ruled out; undefined when it lies with the pod itself. */
  readonly nodes: number | undefined
  /** A few words for a title. */
  readonly label: string
  readonly advice: string
}

export interface SchedulerMessage {
  readonly totalNodes: number
  /** What most likely keeps the pod waiting comes first. */
  readonly obstacles: readonly SchedulingObstacle[]
}

const shrinkOrGrow = (resource: string): string =>
  `Lower the pod's \`resources.requests.${resource}\`, run fewer workloads at once, or add nodes.`

// In order of interest: a taint or selector only narrows the choice, and the shortage on what is left is the obstacle.
const OBSTACLES: readonly (readonly [pattern: RegExp, label: string, advice: string])[] = [
  [
    /Insufficient \S*(?:gpu|mig-|neuron|tpu|gaudi)/i,
    'no free GPU',
    'Add a node with a free GPU, or check that the device plugin runs and advertises that resource.',
  ],
  [/Insufficient cpu/i, 'not enough CPU', shrinkOrGrow('cpu')],
  [/Insufficient memory/i, 'not enough memory', shrinkOrGrow('memory')],
  [/Insufficient ephemeral-storage/i, 'not enough disk', shrinkOrGrow('ephemeral-storage')],
  [
    /Too many pods|Insufficient pods/i,
    'nodes at their pod limit',
    "Delete finished workloads, add nodes, or raise the kubelet's `maxPods`.",
  ],
  [/Insufficient \S/i, 'a resource is used up', 'Request less of that resource, or add a node that offers it.'],
  [
    /volume node affinity|volume zone|PersistentVolume's node affinity/i,
    'its volume is in another zone',
    "Add a node in the volume's zone, or use a storage class with `volumeBindingMode: WaitForFirstConsumer`.",
  ],
  [/max volume count/i, 'nodes at their volume limit', 'Attach fewer volumes to a node, or add nodes.'],
  [
    /volume|enough free storage/i,
    'its volume is not bound',
    'Check with `kubectl describe pvc` that the claim exists and that its storage class can provision it.',
  ],
  [/free ports/i, 'its host port is taken', 'Drop the `hostPort`, or run one such pod to a node.'],
  [
    /pods? (?:anti-)?affinity|topology spread/i,
    'pod affinity or spread rules',
    'Make the affinity or spread rule a preference, or add nodes so that it can be met.',
  ],
  [
    /node affinity|node selector|NodeAffinity|match the requested node name/i,
    'no node matches its selector or affinity',
    "Compare the pod's `nodeSelector` and node affinity with `kubectl get nodes --show-labels`.",
  ],
  [
    /node\.kubernetes\.io\/(?:not-ready|unreachable|\w+-pressure)|uninitialized|not ready/i,
    'nodes tainted as not ready',
    'Wait for the nodes to be ready before deploying, and see `kubectl describe node` for why they are not.',
  ],
  [/unschedulable/i, 'nodes are cordoned', 'Uncordon the nodes, or wait for their drain or upgrade to end.'],
  [/taint/i, 'untolerated taints', 'Give the pod a toleration for the taint, or add a node without it.'],
]
const OTHER = [/(?:)/, 'no node fits', 'See `kubectl describe pod` for what the pod needs of a node.'] as const

const MESSAGE =
  /\b0\/(\d+) nodes are available: (.*?)(?:\.? (?:preemption:|no new claims|still not schedulable)|\.{0,3}["']?\s{0,9}$|\.["'])/s

/** Reads "0/3 nodes are available: 2 Insufficient cpu, 1 node(s) had untolerated taint ...". */
export function parseSchedulerMessage(message: string): SchedulerMessage | undefined {
  const [, total, list] = MESSAGE.exec(message) ?? []
  if (list === undefined) return undefined
  const ranked = list.split(/[,.] (?=\d+ )/).map((part) => {
    const [, nodes, text = part] = /^(\d+) (.*)/s.exec(part) ?? []
    const rank = OBSTACLES.findIndex(([pattern]) => pattern.test(text))
    const [, label, advice] = OBSTACLES[rank] ?? OTHER
    const obstacle = { text, nodes: nodes === undefined ? undefined : Number(nodes), label, advice }
    return { obstacle, rank: rank < 0 ? OBSTACLES.length : rank }
  })
  return {
    totalNodes: Number(total),
    obstacles: ranked.sort((a, b) => a.rank - b.rank).map(({ obstacle }) => obstacle),
  }
}
