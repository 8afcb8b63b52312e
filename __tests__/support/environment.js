import { register } from 'node:module'
import { runInContext, runInNewContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

register('../../scripts/typescript-hooks.js', import.meta.url)

const SOURCES = new URL('../../src/', import.meta.url).href
const BUILT_INS = runInNewContext('Object.entries(Object.getOwnPropertyDescriptors(globalThis))')
  .filter(([name, { configurable }]) => /^[A-Z]/.test(name) && configurable)
  .map(([name]) => name)
  // structure/patterns.ts replaces it, to see the patterns that are built.
  .filter((name) => name !== 'RegExp')

/** Jest's own environment, less two of the costs of its sandbox. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context)
    // For import-once.ts. What runs outside is neither measured for coverage nor reloaded after an edit.
    const { collectCoverage, watch, watchAll } = config.globalConfig
    const isMeasured = (url) => collectCoverage && url.startsWith(SOURCES)
    if (!watch && !watchAll) this.global.importOutsideSandbox = (url) => (isMeasured(url) ? undefined : import(url))
  }

  async setup() {
    await super.setup()
    // Each use of a global, such as `Math`, is a call out of the engine. A constant of that name is found first.
    runInContext(`const { ${BUILT_INS.join(', ')}, Buffer } = globalThis`, this.context)
  }
}
