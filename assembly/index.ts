// The loops that touch every byte of every log, in AssemblyScript. `npm run generate` compiles them to WebAssembly,
// which has SIMD and checks no bounds. src/records/kernel.ts describes these exports to TypeScript.
import { BLOCK_BYTES } from './bytes'

export { findLines } from './lines'
export { addKeyword } from './keywords'
export { outputEnd, search } from './search'

/** Where the memory that the caller may use begins. */
export function freeMemory(): usize {
  return (__heap_base + BLOCK_BYTES - 1) & ~(BLOCK_BYTES - 1)
}
