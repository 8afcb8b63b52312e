// Runs the bundled action once for each message. The first run is the bundle's own start.
import { pathToFileURL } from 'node:url'

let bundle

process.on('message', async ({ cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name]
  Object.assign(process.env, env)
  process.chdir(cwd)

  // A run is over when a process would end: once nothing is left for it to wait for.
  let hasSettled = false
  process.channel.unref()
  process.once('beforeExit', () => {
    if (!hasSettled) throw new Error('The action waits for something that cannot happen.')
    process.channel.ref()
    process.send(process.exitCode ?? 0)
    process.exitCode = undefined
  })
  if (bundle) await bundle.run()
  else bundle = await import(pathToFileURL(process.argv[2]))
  hasSettled = true
})
