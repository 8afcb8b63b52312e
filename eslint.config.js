import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

// What each folder of src/ may import besides basics/. docs/architecture.md explains the direction.
const MAY_IMPORT = {
  basics: [],
  sources: [],
  records: [],
  structure: ['records'],
  rules: ['records'],
  commands: ['structure', 'rules'],
  diagnosis: ['records', 'structure', 'rules', 'commands'],
  report: ['rules', 'diagnosis'],
  config: ['sources', 'records', 'rules', 'diagnosis', 'report'],
  analysis: ['config', 'sources', 'records', 'structure', 'rules', 'diagnosis', 'report'],
  github: ['sources', 'report', 'analysis', '@actions/github'],
  history: ['sources', 'report', 'analysis', 'github'],
  origin: ['diagnosis', 'report', 'github', 'history'],
  investigation: ['sources', 'diagnosis', 'report', 'config', 'analysis', 'github', 'history', 'origin'],
  action: ['sources', 'diagnosis', 'report', 'config', 'analysis', 'github', 'investigation', '@actions/core'],
  cluster: ['diagnosis', 'report', 'config'],
  'collect-action': ['sources', 'report', 'config', 'cluster', 'action', '@actions/core', '@actions/artifact'],
  cli: ['cluster', 'sources', 'rules', 'diagnosis', 'report', 'config', 'analysis', 'github', 'investigation'],
  library: ['report', 'config', 'analysis'],
}
const GUARDED = [...Object.keys(MAY_IMPORT), '@actions/core', '@actions/github', '@actions/artifact']

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: GUARDED.filter((name) => !['basics', folder, ...allowed].includes(name)).map((name) => ({
          regex: name.startsWith('@') ? `^${name}(/|$)` : `^(\\.\\./)+${name}/`,
          message: `${folder}/ may not import ${name}.`,
        })),
      },
    ],
  },
}))

export default defineConfig(
  { ignores: ['dist/', 'coverage/', 'fixtures/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      eqeqeq: 'error',
      'max-lines': ['error', 300],
    },
  },
  {
    files: ['assembly/*.ts'],
    extends: [typescript.configs.strict],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      // AssemblyScript's integers have 64 bits.
      'no-loss-of-precision': 'off',
      eqeqeq: 'error',
    },
  },
  importDirection,
)
