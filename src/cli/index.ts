#!/usr/bin/env node
import { keepHeapSmall } from '../analysis/small-heap.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'
import { main } from './main.js'

if (isScanWorker) {
  await serveScans()
} else {
  keepHeapSmall()
  process.exitCode = await main(process.argv.slice(2), import.meta.url)
}
