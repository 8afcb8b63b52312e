/** A regular file in an archive. Its bytes may be left unread, and are gone once the next entry is asked for. */
export interface ArchiveEntry {
  /** As the archive spells it. Only ever shown, never used as a path. */
  readonly name: string
  readonly bytes: AsyncIterable<Uint8Array>
}
