import { keepHeapSmall } from '../analysis/small-heap.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'
import { main } from './main.js'

/** Exported for the tests, which run the bundle many times in one process. */
export const run = (): Promise<void> => main(process.env, import.meta.url)

if (isScanWorker) {
  await serveScans()
} else {
  keepHeapSmall()
  await run()
}
