export default {
  roots: ['<rootDir>/__tests__'],
  // The tests of `npm run test:runner` need tools that npm does not install, and are named `*.runner.ts`.
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  // Jest leaves one core free, which on a two-core runner means no parallelism at all.
  maxWorkers: '100%',
  testTimeout: 60_000,
}
