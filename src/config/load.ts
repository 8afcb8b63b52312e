import { createReadStream } from 'node:fs'
import { KIB } from '../basics/bytes.js'
import { codeOf } from '../basics/errors.js'
import { asUtf8 } from '../records/encoding.js'
import type { Input } from '../sources/input.js'
import { unreadable } from '../sources/problems.js'
import { DEFAULT_CONFIG, type Config } from './config.js'

const MAX_KIB = 512

/** Never throws: a file that cannot be read or has mistakes gives the default config, which lists them. */
export async function loadConfig(file: Input): Promise<Config> {
  let text: string
  try {
    text = await textOf(file)
  } catch (error) {
    const isNoFile = ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(codeOf(error))
    return { ...unreadableConfig(file.name, error), hasUnknownSecrets: !isNoFile }
  }
  // Imported here, so that a run without a config file does not load the pattern engine.
  const { parseConfig } = await import('./parse.js')
  return parseConfig(text, file.name)
}

export function loadConfigAt(path: string, name = path): Promise<Config> {
  return loadConfig({ name, open: () => createReadStream(path) })
}

export function unreadableConfig(name: string, reason: unknown): Config {
  return { ...DEFAULT_CONFIG, mistakes: [unreadable(name, reason).message] }
}

async function textOf(file: Input): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of asUtf8(file.open())) {
    size += chunk.length
    if (size > MAX_KIB * KIB) throw new Error(`it is larger than ${MAX_KIB} KiB`)
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks)).replace(/\r\n?/g, '\n')
}
