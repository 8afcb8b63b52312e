const MEGABYTE = 1e6
/** Quick work shows nothing. */
const MILLISECONDS = { beforeFirst: 500, between: 100 }
const ERASE_LINE = '\r\x1b[K'

/** One line on a terminal that says how much has been read. It names no file, as a name is not yet redacted. */
export class Progress {
  private files = 0
  private bytes = 0
  private dueAt: number
  private isShown = false

  constructor(
    private readonly write: (text: string) => void,
    private readonly now = (): number => performance.now(),
  ) {
    this.dueAt = now() + MILLISECONDS.beforeFirst
  }

  // Drawn as bytes arrive, since a scan leaves a timer few turns.
  async *watch(file: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    this.files++
    for await (const chunk of file) {
      this.bytes += chunk.length
      if (this.now() >= this.dueAt) this.draw()
      yield chunk
    }
  }

  erase(): void {
    if (this.isShown) this.write(ERASE_LINE)
  }

  private draw(): void {
    this.write(`${ERASE_LINE}Reading file ${this.files}, ${(this.bytes / MEGABYTE).toFixed(1)} MB so far`)
    this.isShown = true
    this.dueAt = this.now() + MILLISECONDS.between
  }
}
