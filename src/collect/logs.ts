import { counted } from '../diagnosis/prose.js'
import type { Gaps } from './gaps.js'
import { hasRestarted, unhealthyContainers } from './health.js'
import type { Kubectl } from './kubectl.js'
import type { Limits } from './limits.js'
import { NAME, type ClusterObject } from './objects.js'

export interface Log {
  readonly path: string
  /** Not yet redacted. */
  readonly text: string
}

/** The ends of the logs of unhealthy containers, for as many of the first pods as the limits allow. */
export async function logsOf(
  pods: readonly ClusterObject[],
  kubectl: Kubectl,
  limits: Limits,
  gaps: Gaps,
): Promise<Log[]> {
  const containers = pods
    .flatMap((pod) => {
      const { namespace = '', name } = pod.metadata
      return unhealthyContainers(pod).map((container) => ({ namespace, pod: name, container }))
    })
    .filter(({ namespace, pod, container }) => [namespace, pod, container.name].every((name) => NAME.test(name)))
  const excess = containers.length - limits.containers
  if (excess > 0) gaps.add(`the logs of ${counted(excess, 'more container')}`, { trouble: 'large' })

  const logs = containers.slice(0, limits.containers).flatMap(({ namespace, pod, container }) => {
    const place = `${namespace}/${pod}/${container.name}`
    const args = [pod, `--namespace=${namespace}`, `--container=${container.name}`, `--tail=${limits.logLines}`]
    const read = async (subject: string, suffix: string, ...flags: string[]): Promise<Log[]> => {
      const answer = await kubectl.run('logs', ...args, ...flags)
      if (typeof answer === 'string') return [{ path: `logs/${place}${suffix}`, text: endOf(answer, limits.logBytes) }]
      gaps.add(`${subject} of ${place}`, answer)
      return []
    }
    const current = read('the log', '.log')
    return hasRestarted(container) ? [current, read('the previous log', '.previous.log', '--previous')] : [current]
  })
  return (await Promise.all(logs)).flat()
}

/** Whole lines only: half a secret would slip past redaction. */
function endOf(text: string, mostBytes: number): string {
  const bytes = Buffer.from(text)
  if (bytes.length <= mostBytes) return text
  const start = bytes.indexOf('\n', bytes.length - mostBytes - 1)
  return start < 0 ? '' : bytes.toString('utf8', start + 1)
}
