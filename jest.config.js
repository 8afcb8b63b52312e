export default {
  roots: ['<rootDir>/__tests__'],
  // Tests that need programs which npm does not install are named `*.runner.ts` or `*.tools.ts`, and have scripts.
  testMatch: ['**/*.test.ts'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/after-each-file.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }] },
  // Jest leaves one core free, which on a two-core runner means no parallelism at all.
  maxWorkers: '100%',
  testTimeout: 60_000,
}
