const MOST_REMEMBERED = 1000

/** For texts that many events have in common: what is made of one is then made once, and kept once. */
export function shared<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>()
  return (text) => {
    let value = known.get(text)
    if (value !== undefined) return value
    if (known.size === MOST_REMEMBERED) known.clear()
    known.set(text, (value = make(text)))
    return value
  }
}

/** A copy of a part of a line. The part itself would keep the whole line in memory. */
export function detached(part: string): string {
  return ` ${part}`.slice(1)
}

export const sharedName = shared(detached)
