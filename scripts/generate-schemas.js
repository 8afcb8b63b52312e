// Writes the JSON Schemas into the folder given, from the zod schemas that the program itself checks with.
import { writeFileSync } from 'node:fs'
import { register } from 'node:module'
import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { toJSONSchema } from 'zod/mini'

register('./typescript-hooks.js', import.meta.url)
const { configSchema } = await import('../src/config/schema.ts')
const { reportSchema } = await import('../src/report/schema.ts')

const [folder = 'schemas'] = process.argv.slice(2)
const style = await resolveConfig(import.meta.url)

// zod marks what TypeScript calls readonly, and the bounds of a safe integer. Neither tells a user anything.
function withoutNoise({ jsonSchema }) {
  delete jsonSchema.readOnly
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
}

for (const [name, schema] of Object.entries({ config: configSchema, report: reportSchema })) {
  // As input, a report may have further fields, so that a later release can add some.
  const generated = toJSONSchema(schema, { target: 'draft-7', io: 'input', override: withoutNoise })
  const json = JSON.stringify({ title: `faultmark ${name}`, ...generated })
  writeFileSync(join(folder, `${name}.schema.json`), await format(json, { ...style, parser: 'json' }))
}
