import { readFileSync } from 'node:fs'

function table(name: string): string[] {
  return readFileSync(`fixtures/redaction/${name}.txt`, 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('# '))
    .map((line) => line.replaceAll('⏎', '\n'))
}

export const SECRET_FORMS = table('secrets')
export const ORDINARY_LINES = table('ordinary')

export const filled = (form: string, secret: string) => form.replace(/[§¤]/, () => secret)
