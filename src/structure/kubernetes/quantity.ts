const QUANTITY = /^(\d+(?:\.\d+)?(?:e\d+)?)(m|[kMGTP]|[KMGTP]i)?$/
const POWERS = 'KMGTP'

/** The number that a quantity such as `500m` or `24Gi` stands for; 0 if it is none. */
export function amountOf(quantity = ''): number {
  const [, number = 0, unit = ''] = QUANTITY.exec(quantity) ?? []
  if (unit === 'm') return Number(number) / 1000
  const power = unit === '' ? 0 : POWERS.indexOf(unit.charAt(0).toUpperCase()) + 1
  return Number(number) * (unit.endsWith('i') ? 1024 : 1000) ** power
}

/** A lone quantity keeps its spelling, so that a reader can search the manifests for it. */
export function sumOf(quantities: readonly string[]): { readonly amount: number; readonly text: string } {
  const amount = quantities.reduce((sum, each) => sum + amountOf(each), 0)
  const [only = '0', ...others] = quantities
  return { amount, text: others.length === 0 ? only : quantityOf(amount) }
}

/** For reading: bytes in the largest binary unit that fits, rounded down, as nodes report theirs in `Ki`. */
export function quantityOf(amount: number): string {
  const power = Math.min(Math.floor(Math.log2(amount) / 10), POWERS.length)
  if (power < 2) return String(Math.round(amount * 1000) / 1000)
  return `${Math.floor((amount / 1024 ** power) * 100) / 100}${POWERS.charAt(power - 1)}i`
}
