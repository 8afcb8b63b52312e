// Writes the benchmark's own inputs, which are the same on every run.
import { createWriteStream, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { pack } from 'tar-stream'
import { ciLog, clusterEvents, distinctErrors, oneLine } from './texts.js'

const MB = 1e6
const FILE_BYTES = { folder: 200_000, archive: 40_000, small: 300_000 }

/** Each writes about so many bytes to a path. */
export const INPUTS = {
  log: (path, bytes) => writeFile(path, ciLog, bytes),
  folder: (path, bytes) => writeFolder(path, piecesOf(ciLog, bytes, FILE_BYTES.folder)),
  // An event takes several times as long as a line of a log.
  events: (path, bytes) => writeFolder(path, listings(bytes / 4)),
  small: (path) => writeFile(path, ciLog, FILE_BYTES.small),
  archive: (path, bytes) => writeTar(path, piecesOf(ciLog, bytes, FILE_BYTES.archive)),
  errors: (path, bytes) => writeFile(path, distinctErrors, bytes),
  line: (path, bytes) => writeFile(path, oneLine, bytes),
}

function writeFile(path, series, bytes) {
  return pipeline(piecesOf(series, bytes, Math.min(bytes, MB)), createWriteStream(path))
}

function writeFolder(path, texts) {
  mkdirSync(path)
  let number = 0
  for (const text of texts) writeFileSync(join(path, `${number++}.log`), text)
}

function writeTar(path, texts) {
  const archive = pack()
  for (const [number, text] of [...texts].entries()) archive.entry({ name: `${number}.log` }, text)
  archive.finalize()
  return pipeline(archive, createWriteStream(path))
}

function* piecesOf(series, bytes, pieceBytes) {
  const texts = series()
  let text = ''
  for (let left = bytes; left > 0; left -= pieceBytes) {
    while (text.length < pieceBytes) text += texts.next().value
    yield text.slice(0, pieceBytes)
    text = text.slice(pieceBytes)
  }
}

function* listings(bytes) {
  for (let cluster = 0, left = bytes; left > 0; cluster++) {
    const listing = clusterEvents(cluster)
    left -= listing.length
    yield listing
  }
}
