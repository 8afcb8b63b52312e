import { KERNEL_BASE64 } from './kernel-binary.js'

/** What assembly/index.ts exports, and describes. Numbers that are no counts are addresses. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number }
  freeMemory(): number
  findLines(bytes: number, length: number, out: number): number
  addKeyword(index: number, start: number, end: number): number
  search(bytes: number, spans: number, from: number, to: number, scratch: number, out: number, limit: number): number
  outputEnd(): number
}

// TypeScript has these only among a browser's types.
declare const WebAssembly: {
  readonly Module: new (binary: Uint8Array) => object
  readonly Instance: new (module: object) => { readonly exports: Exports }
}

const PAGE_BYTES = 64 * 1024
/** The kernel reads and writes whole blocks, and so a little past the ends of what it is given. */
const MARGIN_BYTES = 32
export const INTEGER_BYTES = Int32Array.BYTES_PER_ELEMENT

let compiled: object | undefined

/** An instance of the loops in assembly/, with its memory. */
export class Kernel {
  /** Views of the memory, which hold until more is reserved. */
  bytes: Buffer
  integers: Int32Array
  private free: number

  private constructor(readonly run: Exports) {
    this.bytes = Buffer.from(run.memory.buffer)
    this.integers = new Int32Array(run.memory.buffer)
    this.free = run.freeMemory()
  }

  /** Undefined where WebAssembly is switched off, or is refused the 10 GB of address space that it reserves. */
  static start(): Kernel | undefined {
    try {
      compiled ??= new WebAssembly.Module(Buffer.from(KERNEL_BASE64, 'base64'))
      return new Kernel(new WebAssembly.Instance(compiled).exports)
    } catch {
      return undefined
    }
  }

  /** Gives the address of so many bytes. */
  reserve(length: number): number {
    const address = this.free + MARGIN_BYTES
    this.free = address + Math.ceil(length / MARGIN_BYTES) * MARGIN_BYTES
    const lacking = this.free + MARGIN_BYTES - this.bytes.length
    if (lacking > 0) {
      this.run.memory.grow(Math.ceil(lacking / PAGE_BYTES))
      this.bytes = Buffer.from(this.run.memory.buffer)
      this.integers = new Int32Array(this.run.memory.buffer)
    }
    return address
  }

  /** Copies bytes or integers in, and gives their address. */
  put(values: Uint8Array | Int32Array): number {
    const address = this.reserve(values.byteLength)
    if (values instanceof Int32Array) this.integers.set(values, address / INTEGER_BYTES)
    else this.bytes.set(values, address)
    return address
  }

  /** Frees what was reserved from that address on. */
  release(address: number): void {
    this.free = address - MARGIN_BYTES
  }
}
