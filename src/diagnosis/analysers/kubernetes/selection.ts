import type { Needs, Requirement } from '../../../structure/kubernetes/facts.js'
import type { Node } from './cluster.js'

/** Whether a pod's node selector and its required affinity both allow a node. */
export function isSelected(node: Node, { nodeSelector = {}, affinity = [] }: Partial<Needs>): boolean {
  return (
    Object.entries(nodeSelector).every(([key, value]) => node.labels[key] === value) &&
    (affinity.length === 0 || affinity.some((term) => term.length > 0 && term.every((each) => meets(node, each))))
  )
}

function meets({ name, labels }: Node, { key, operator, values }: Requirement): boolean {
  const value = key === 'metadata.name' ? name : labels[key]
  switch (operator) {
    case 'In':
      return value !== undefined && values.includes(value)
    case 'NotIn':
      return value === undefined || !values.includes(value)
    case 'Exists':
      return value !== undefined
    case 'DoesNotExist':
      return value === undefined
    case 'Gt':
      return Number(value) > Number(values[0])
    default:
      return Number(value) < Number(values[0])
  }
}
