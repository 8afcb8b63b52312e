/** Something to read: a log or an archive of logs, told apart by content. */
export interface Input {
  /** Shown in evidence and warnings. */
  readonly name: string
  /** Called once, unless the input was read ahead. A failure, at once or midway, is thrown with a message that names its cause. */
  open(): AsyncIterable<Uint8Array>
  /** Set when the same bytes lie in a regular file, which spares a zip its temporary copy. */
  readonly path?: string
  /** How many bytes it has, if that is known before it is opened. */
  readonly size?: number
  /** The page that evidence from this input links to. */
  readonly url?: string
  /** Set when a folder or a wildcard led to it: nobody asked for it by name, so it may be binary or empty unremarked. */
  readonly discovered?: boolean
}

/** One text file, out of whatever archives held it. */
export interface TextFile {
  /** The input's name, followed by `/` and the entry's name for each archive around the file. */
  readonly name: string
  readonly bytes: AsyncIterable<Uint8Array>
}

/** Something that was skipped, cut or unreadable. */
export interface ReadProblem {
  /** A sentence that names the file and the cause. */
  readonly message: string
  /** Whether it may have hidden log text. An empty file hides none. */
  readonly leftUnread: boolean
  /** Whoever stored it says that it has expired or is not there. */
  readonly isMissing?: boolean
}
