/** The choice that a word most likely is a slip for, if any is near enough. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 100)
  const [best] = choices
    .map((choice) => ({ choice, distance: editDistance(typed, choice.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
  if (best && best.distance <= Math.max(2, typed.length / 3)) return best.choice
  return choices.find((choice) => typed.length > 2 && (choice.includes(typed) || typed.includes(choice)))
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let at = 0; at < from.length; at++) {
    const next = [at + 1]
    for (let column = 0; column < to.length; column++) {
      const replacing = (row[column] ?? 0) + Number(from[at] !== to[column])
      next.push(Math.min(replacing, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1))
    }
    row = next
  }
  return row[to.length] ?? 0
}
