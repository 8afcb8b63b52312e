import { runInContext, runInNewContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

const BUILT_INS = runInNewContext('Object.entries(Object.getOwnPropertyDescriptors(globalThis))')
  .filter(([name, { configurable }]) => /^[A-Z]/.test(name) && configurable)
  .map(([name]) => name)

/**
 * In Jest's sandbox each use of a global, such as `Math`, is a call out of the engine, which makes a scan several
 * times slower. A constant of the same name is found first, and costs nothing.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup()
    runInContext(`const { ${BUILT_INS.join(', ')}, Buffer } = globalThis`, this.context)
  }
}
