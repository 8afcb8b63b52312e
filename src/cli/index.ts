#!/usr/bin/env node
import { tuneV8 } from '../analysis/v8-settings.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'
import { main } from './main.js'

if (isScanWorker) {
  await serveScans()
} else {
  tuneV8()
  process.exitCode = await main(process.argv.slice(2), import.meta.url)
}
