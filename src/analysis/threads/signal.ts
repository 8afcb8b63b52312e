/** Wakes all who wait for something to change, so that they can look again. */
export class Signal {
  private readonly waiting: (() => void)[] = []

  next(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve))
  }

  raise(): void {
    for (const wake of this.waiting.splice(0)) wake()
  }
}
