const MAX_REMEMBERED = 1000

/** Has a question worked out once for each of the texts that were asked about lately. */
export function memoisedByText<Answer>(question: (text: string) => Answer): (text: string) => Answer {
  const known = new Map<string, Answer>()
  return (text) => {
    let answer = known.get(text)
    if (answer !== undefined || known.has(text)) return answer as Answer
    if (known.size === MAX_REMEMBERED) known.clear()
    known.set(text, (answer = question(text)))
    return answer
  }
}
