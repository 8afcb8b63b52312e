import { entryIn, itemsIn, pairsIn, textIn, type Entry } from './entries.js'
import {
  few,
  fewPairs,
  requestsOfPod,
  type Needs,
  type ObjectFacts,
  type Offers,
  type Pairs,
  type Requirement,
} from './facts.js'

const REQUIRED_TERMS = [
  'affinity',
  'nodeAffinity',
  'requiredDuringSchedulingIgnoredDuringExecution',
  'nodeSelectorTerms',
]

/** The facts of an object that was printed as JSON or YAML. */
export function factsOfDocument(document: Entry, kind: string): ObjectFacts {
  const labels = fewPairs(pairsIn(document, 'metadata', 'labels'))
  if (kind === 'Node') return { labels, offers: offersOf(document) }
  if (kind === 'PersistentVolumeClaim') return { storageClass: textIn(document, 'spec', 'storageClassName') }
  const spec = kind === 'Pod' ? entryIn(document, 'spec') : entryIn(document, 'spec', 'template', 'spec')
  return spec ? { labels, needs: needsOf(spec) } : {}
}

function offersOf(node: Entry): Offers {
  const taints = itemsIn(node, 'spec', 'taints').map((taint) => {
    const { key = '', value, effect = '' }: Pairs = pairsIn(taint)
    return `${key}${value ? `=${value}` : ''}:${effect}`
  })
  return {
    allocatable: fewPairs(pairsIn(node, 'status', 'allocatable')),
    taints: few(taints),
    isCordoned: textIn(node, 'spec', 'unschedulable') === 'true',
  }
}

function needsOf(spec: Entry): Needs {
  const each = (list: string, ...path: string[]): string[] =>
    few(itemsIn(spec, list).map((item) => textIn(item, ...path)))
  const initContainers = itemsIn(spec, 'initContainers')
  const sidecars = initContainers.filter((container) => textIn(container, 'restartPolicy') === 'Always')
  const containers = [...itemsIn(spec, 'containers'), ...sidecars]
  return {
    requests: requestsOfPod(containers.map(requestsOf), initContainers.map(requestsOf)),
    nodeSelector: fewPairs(pairsIn(spec, 'nodeSelector')),
    affinity: few(itemsIn(spec, ...REQUIRED_TERMS)).map(requirementsOf),
    tolerations: few(itemsIn(spec, 'tolerations').map((toleration) => textIn(toleration, 'key') ?? '')),
    hostPorts: few(
      containers.flatMap((container) => itemsIn(container, 'ports')).map((port) => textIn(port, 'hostPort')),
    ),
    volumeClaims: each('volumes', 'persistentVolumeClaim', 'claimName'),
    deviceClaims: [
      ...each('resourceClaims', 'resourceClaimName'),
      ...each('resourceClaims', 'resourceClaimTemplateName'),
    ],
    gates: each('schedulingGates', 'name'),
  }
}

function requirementsOf(term: Entry): Requirement[] {
  return few([...itemsIn(term, 'matchExpressions'), ...itemsIn(term, 'matchFields')]).map((each) => ({
    key: textIn(each, 'key') ?? '',
    operator: textIn(each, 'operator') ?? '',
    values: few(itemsIn(each, 'values').map((value) => textIn(value))),
  }))
}

/** A limit with no request is the request too. */
function requestsOf(container: Entry): Pairs {
  return { ...pairsIn(container, 'resources', 'limits'), ...pairsIn(container, 'resources', 'requests') }
}
