import { availableParallelism } from 'node:os'

export default {
  roots: ['<rootDir>/__tests__'],
  // Tests that need programs which npm does not install are named `*.runner.ts` or `*.tools.ts`, and have scripts.
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  // Jest would leave one core free. One more than there are cores fills the time that tests of retries spend waiting.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 60_000,
}
