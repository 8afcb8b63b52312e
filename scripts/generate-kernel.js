// Compiles assembly/ to WebAssembly, and prints it as a module that every bundler and test runner can load.
import asc from 'assemblyscript/asc'

const OPTIONS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd']
/** Warns that JavaScript cannot pass vectors, though no export takes one. */
const VECTOR_WARNING = '112'
const LINE_CHARACTERS = 116

let binary
const { error, stderr } = await asc.main(
  ['assembly/index.ts', ...OPTIONS, '--disableWarning', VECTOR_WARNING, '--outFile', 'kernel.wasm'],
  { writeFile: (_, contents) => void (binary = Buffer.from(contents)) },
)
if (error) throw new Error(`assembly/ does not compile:\n${stderr.toString()}`)

const lines = binary.toString('base64').match(new RegExp(`.{1,${LINE_CHARACTERS}}`, 'g'))
console.log('// Written by `npm run generate` from assembly/. Do not edit.')
console.log(`export const KERNEL_BASE64 = \`\n${lines.join('\n')}\n\``)
