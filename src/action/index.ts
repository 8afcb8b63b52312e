import { keepHeapSmall } from '../analysis/small-heap.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'
import { main } from './main.js'

if (isScanWorker) {
  await serveScans()
} else {
  keepHeapSmall()
  await main(process.env, import.meta.url)
}
