const MIN_CAPACITY = 8

/** A list that input cannot grow without limit. When full it sheds what is expendable, and then its middle. */
export class BoundedList<Item> implements Iterable<Item> {
  private items: Item[] = []
  /** How many items that were not expendable have been shed. */
  lost = 0
  /** The size of the items together. */
  load = 0

  private readonly capacity: number

  constructor(
    capacity: number,
    private readonly isExpendable: (item: Item) => boolean = () => false,
    /** For how many ordinary items one counts. */
    private readonly sizeOf: (item: Item) => number = () => 1,
  ) {
    this.capacity = Math.max(capacity, MIN_CAPACITY)
  }

  /** Gives the items that had to go, if any. */
  push(item: Item): readonly Item[] {
    this.items.push(item)
    this.load += this.sizeOf(item)
    return this.load > this.capacity ? this.shed() : []
  }

  get last(): Item | undefined {
    return this.items.at(-1)
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.items[Symbol.iterator]()
  }

  // Shedding a quarter at a time keeps the cost of a push constant on average.
  private shed(): Item[] {
    const { items } = this
    const quarter = Math.ceil((items.length - 1) / 4)
    const middle = items.slice(quarter, -quarter)
    const expendable = middle.map((item) => this.isExpendable(item))
    let toLose = quarter - expendable.filter(Boolean).length
    const [kept, gone] = [items.slice(0, quarter), [] as Item[]]
    middle.forEach((item, place) => {
      const isLost = !expendable[place] && toLose-- > 0
      if (isLost) this.lost++
      if (isLost || expendable[place]) gone.push(item)
      else kept.push(item)
    })
    this.items = kept.concat(items.slice(-quarter))
    this.load = this.items.reduce((sum, item) => sum + this.sizeOf(item), 0)
    return gone
  }
}
