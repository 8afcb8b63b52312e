export const code = (text) => `\`${text}\``

const row = (cells) => `| ${cells.join(' | ')} |`

// Padded columns would make one new row rewrite all the others.
export function table(heads, rows) {
  return ['<!-- prettier-ignore -->', row(heads), row(heads.map(() => '---')), ...rows.map(row)].join('\n')
}
