export interface SchedulingObstacle {
  /** In the scheduler's words. */
  readonly text: string
  /** How many nodes it ruled out; undefined when it lies with the pod itself. */
  readonly nodes: number | undefined
  /** Set where a listing of the pod or the nodes can add the particulars. */
  readonly kind?: 'resource' | 'volume' | 'device' | 'gate' | 'port' | 'selector' | 'taint' | undefined
  /** The resource, the claim or the taint, if the message names it. */
  readonly subject?: string | undefined
  /** A few words for a title. */
  readonly label: string
  readonly advice: string
}

export interface SchedulerMessage {
  /** Undefined when the pod never got as far as being compared with the nodes. */
  readonly totalNodes: number | undefined
  /** What most likely keeps the pod waiting comes first. */
  readonly obstacles: readonly SchedulingObstacle[]
}

/** The pattern's group is the subject, which `$1` stands for in the label. */
type Known = readonly [pattern: RegExp, label: string, advice: string, kind?: SchedulingObstacle['kind']]

const shrinkOrGrow = (resource: string): string =>
  `Lower the pod's \`resources.requests.${resource}\`, run fewer workloads at once, or add nodes.`

// In order of interest: a taint or selector only narrows the choice, and the shortage on what is left is the obstacle.
const OBSTACLES: readonly Known[] = [
  [
    /scheduling ?gate/i,
    'it has a scheduling gate',
    'Check that the controller which lifts the gate is running, or remove it from `schedulingGates`.',
    'gate',
  ],
  [
    /Insufficient (\S*(?:gpu|mig-|neuron|tpu|gaudi)\S*)/i,
    'no free GPU (`$1`)',
    'Add a node with a free GPU, or check that the device plugin runs and advertises that resource.',
    'resource',
  ],
  [/Insufficient (cpu)/i, 'not enough CPU', shrinkOrGrow('cpu'), 'resource'],
  [/Insufficient (memory)/i, 'not enough memory', shrinkOrGrow('memory'), 'resource'],
  [/Insufficient (ephemeral-storage)/i, 'not enough disk', shrinkOrGrow('ephemeral-storage'), 'resource'],
  [
    /Too many pods|Insufficient pods/i,
    'nodes at their pod limit',
    "Delete finished workloads, add nodes, or raise the kubelet's `maxPods`.",
  ],
  [
    /Insufficient (\S+)/i,
    'not enough `$1`',
    'Request less of that resource, or add a node that offers it.',
    'resource',
  ],
  [
    /device class (\S+) does not exist/i,
    'its device claim asks for the class `$1`, which does not exist',
    'Install the driver that provides the DeviceClass, or correct `deviceClassName`.',
  ],
  [
    /allocate all claims|resource ?claim/i,
    'its device claim cannot be met',
    "Check that the pod's ResourceClaim exists, and that the device driver publishes a free device of its class.",
    'device',
  ],
  [
    /ReadWriteOncePod|no available disk/i,
    'its volume is in use by another pod',
    'Stop the pod that holds the claim first (`strategy: Recreate`), or give each pod a claim of its own.',
  ],
  [
    /volume node affinity|volume zone|PersistentVolume's node affinity/i,
    'its volume is in another zone',
    "Add a node in the volume's zone, or use a storage class with `volumeBindingMode: WaitForFirstConsumer`.",
  ],
  [/max volume count/i, 'nodes at their volume limit', 'Attach fewer volumes to a node, or add nodes.'],
  [
    /persistentvolumeclaim "([^"]+)" not found|volume|enough free storage/i,
    'its volume is not bound',
    "Check that the pod's claim names a storage class that exists and can provision it.",
    'volume',
  ],
  [/free ports/i, 'its host port is taken', 'Drop the `hostPort`, or run one such pod to a node.', 'port'],
  [
    /topology spread/i,
    'its topology spread constraints cannot be met',
    'Set `whenUnsatisfiable: ScheduleAnyway`, or add nodes in the zones that lack one.',
  ],
  [
    /anti-affinity/i,
    'pod anti-affinity rules leave it no node',
    'Make the anti-affinity rule a preference, run fewer replicas, or add nodes.',
  ],
  [
    /pods? affinity/i,
    'no node meets its pod affinity rules',
    'Start the pods that it must run beside, or make the affinity rule a preference.',
  ],
  [/were unschedulable/i, 'nodes are cordoned', 'Uncordon the nodes, or wait for their drain or upgrade to end.'],
  [
    /node affinity|node selector|NodeAffinity|match the requested node name/i,
    'no node matches its selector or affinity',
    "Correct the pod's `nodeSelector` or node affinity, or give a node the labels that they ask for.",
    'selector',
  ],
  [
    /node\.kubernetes\.io\/(?:not-ready|unreachable|\w+-pressure)|uninitialized|not ready/i,
    'nodes tainted as not ready',
    'Wait for the nodes to be ready before deploying, and find out from their conditions why they are not.',
  ],
  [
    /taint(?: \{([^}]{1,400}?)(?:: )?\})?/i,
    'untolerated taints',
    'Give the pod a toleration for the taint, or add a node without it.',
    'taint',
  ],
  [
    /^PodScheduled False$/,
    'the scheduler gave no reason, as for a pod with a scheduling gate',
    "Look at the pod's `schedulingGates`, and check that the controller which lifts them is running.",
  ],
  [/no nodes available/, 'the cluster has no nodes', 'Wait for a node to join before deploying.'],
]
const OTHER: Known = [/(?:)/, 'no node fits', 'Change what the pod asks of a node, or add a node that offers it.']

const MESSAGE =
  /\b0\/(\d+) nodes are available: (.*?)(?:\.? (?:preemption:|no new claims|still not schedulable)|\.{0,3}["']?\s{0,9}$|\.["'])/s

/** Reads "0/3 nodes are available: 2 Insufficient cpu, 1 node(s) had untolerated taint ...", or a lone obstacle. */
export function parseSchedulerMessage(message: string): SchedulerMessage | undefined {
  const [, total, list] = MESSAGE.exec(message) ?? []
  if (list === undefined)
    return rankOf(message) < OBSTACLES.length ? { totalNodes: undefined, obstacles: [obstacleOf(message)] } : undefined
  const obstacles = list.split(/[,.] (?=\d+ )/).map(obstacleOf)
  return { totalNodes: Number(total), obstacles: obstacles.sort((a, b) => rankOf(a.text) - rankOf(b.text)) }
}

export function obstacleOf(part: string): SchedulingObstacle {
  const [, nodes, text = part] = /^(\d+) (.*)/s.exec(part) ?? []
  const [pattern, label, advice, kind] = OBSTACLES[rankOf(text)] ?? OTHER
  const subject = pattern.exec(text)?.[1]
  const words = { label: label.replace('$1', () => subject ?? ''), advice }
  return { text, nodes: nodes === undefined ? undefined : Number(nodes), kind, subject, ...words }
}

function rankOf(text: string): number {
  const rank = OBSTACLES.findIndex(([pattern]) => pattern.test(text))
  return rank < 0 ? OBSTACLES.length : rank
}
