import { tuneV8 } from '../analysis/v8-settings.js'
import { isScanWorker, serveScans } from '../analysis/threads/serve.js'

/** Exported for the tests, which run the bundle many times in one process. */
export async function run(): Promise<void> {
  // Imported here, so that a worker does not load the GitHub toolkit.
  const { main } = await import('./main.js')
  await main(process.env, import.meta.url)
}

if (isScanWorker) {
  await serveScans()
} else {
  tuneV8()
  await run()
}
