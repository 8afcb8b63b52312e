import * as z from 'zod/mini'
import { parsedJson } from '../basics/json.js'

/** What Kubernetes allows in a name. Names become arguments and paths, so nothing else may pass. */
export const NAME = /^[a-z\d][a-z\d.-]{0,252}$/

const text = z.optional(z.string())
const state = z.optional(z.looseObject({ terminated: z.optional(z.looseObject({ exitCode: z.optional(z.number()) })) }))
const container = z.looseObject({ name: z.string(), state, lastState: state, restartCount: z.optional(z.number()) })

// Only the fields by which objects are chosen.
const object = z.looseObject({
  metadata: z.looseObject({
    name: z.string(),
    namespace: text,
    ownerReferences: z.optional(z.array(z.looseObject({ name: z.string() }))),
  }),
  status: z.optional(
    z.looseObject({
      phase: text,
      conditions: z.nullish(z.array(z.looseObject({ type: z.string(), status: z.string() }))),
      initContainerStatuses: z.optional(z.array(container)),
      containerStatuses: z.optional(z.array(container)),
    }),
  ),
})
const list = z.object({ items: z.array(object) })

export type ListedObject = z.infer<typeof object>
export type Container = z.infer<typeof container>

/** The items of what `kubectl get -o json` printed, if it is a list. */
export function itemsOf(json: string): ListedObject[] | undefined {
  const parsed = parsedJson(json)
  // What zod gives back has its fields in another order.
  return list.safeParse(parsed).success ? (parsed as z.infer<typeof list>).items : undefined
}
