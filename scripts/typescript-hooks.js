// Module hooks that let Node 20 import the TypeScript in src/.
import { transformFile } from '@swc/core'
import { fileURLToPath } from 'node:url'

export function resolve(specifier, context, next) {
  return next(context.parentURL?.endsWith('.ts') ? specifier.replace(/\.js$/, '.ts') : specifier, context)
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context)
  const { code } = await transformFile(fileURLToPath(url), {
    jsc: { parser: { syntax: 'typescript' }, target: 'es2022' },
  })
  return { format: 'module', source: code, shortCircuit: true }
}
