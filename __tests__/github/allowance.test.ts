import { expect, it } from '@jest/globals'
import { Allowance } from '../../src/github/allowance.js'

it('refuses the request after its last', () => {
  const allowance = new Allowance({ requests: 1, seconds: 20 }, () => 0)
  allowance.spend()
  expect(() => allowance.spend()).toThrow('requests allowed')
})

it('gives a request the time that is left, and refuses it when none is', () => {
  let now = 0
  const allowance = new Allowance({ requests: 30, seconds: 20 }, () => now)
  now = 15_000
  expect(allowance.spend()).toBe(5000)
  now = 20_000
  expect(() => allowance.spend()).toThrow('20 seconds')
})
