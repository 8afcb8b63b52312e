import { expect, it } from '@jest/globals'
import { assertOnlyLoopback } from './isolation.js'

it('lets act run only where loopback is all there is', () => {
  const lo = [{ internal: true }]

  expect(() => assertOnlyLoopback({ lo })).not.toThrow()
  expect(() => assertOnlyLoopback({ lo, eth0: [{ internal: false }] })).toThrow('Refusing to run while eth0 is up')
})
