import { counted } from '../basics/prose.js'
import type { Gaps } from './gaps.js'
import { hasRestarted, unhealthyContainers } from './health.js'
import type { Kubectl } from './kubectl.js'
import type { Limits } from './limits.js'
import { NAME, type ListedObject } from './objects.js'
import type { Scrubber } from './scrubber.js'

export interface Log {
  readonly path: string
  readonly text: string
}

interface Tools {
  readonly kubectl: Kubectl
  readonly scrubber: Scrubber
  readonly limits: Limits
  readonly gaps: Gaps
}

/** The scrubbed ends of the logs of unhealthy containers, for as many of the first pods as the limits allow. */
export async function logsOf(
  pods: readonly ListedObject[],
  { kubectl, scrubber, limits, gaps }: Tools,
): Promise<Log[]> {
  const containers = pods
    .flatMap((pod) => {
      const { namespace = '', name } = pod.metadata
      return unhealthyContainers(pod).map((container) => ({ namespace, pod: name, container }))
    })
    .filter(({ namespace, pod, container }) => [namespace, pod, container.name].every((name) => NAME.test(name)))
  const excess = containers.length - limits.containers
  if (excess > 0) gaps.add(`the logs of ${counted(excess, 'more container')}`, { reason: 'large' })

  const logs = containers.slice(0, limits.containers).flatMap(({ namespace, pod, container }) => {
    const place = `${namespace}/${pod}/${container.name}`
    const args = [pod, `--namespace=${namespace}`, `--container=${container.name}`, `--tail=${limits.logLines}`]
    const read = async (subject: string, suffix: string, ...flags: string[]): Promise<Log[]> => {
      const answer = await kubectl.run('logs', ...args, ...flags)
      // Scrubbed as it comes, so that the time this takes counts towards the limit.
      if (typeof answer === 'string')
        return [{ path: `logs/${place}${suffix}`, text: scrubber.log(endOf(answer, limits)) }]
      gaps.add(`${subject} of ${place}`, answer)
      return []
    }
    const current = read('the log', '.log')
    return hasRestarted(container) ? [current, read('the previous log', '.previous.log', '--previous')] : [current]
  })
  return (await Promise.all(logs)).flat()
}

/** No line loses its start, nor a word its end: half a secret would slip past redaction. */
function endOf(text: string, { logBytes, lineLength }: Limits): string {
  const shortened = (line: string): string =>
    `${line.slice(0, Math.max(line.lastIndexOf(' ', lineLength), line.lastIndexOf(',', lineLength)) + 1)}…`
  const lines = text.split('\n').map((line) => (line.length > lineLength ? shortened(line) : line))
  let room = logBytes + 1
  return lines.slice(lines.findLastIndex((line) => (room -= Buffer.byteLength(line) + 1) < 0) + 1).join('\n')
}
