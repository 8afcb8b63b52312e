import { readFileSync } from 'node:fs'
import { Ajv, type ValidateFunction } from 'ajv'
import addFormats from 'ajv-formats'

interface Schema {
  $ref?: string
  type?: string
  format?: string
  nullable?: boolean
  enum?: unknown[]
  required?: string[]
  properties?: Record<string, Schema>
  items?: Schema
  allOf?: Schema[]
}
interface Parameter {
  $ref?: string
  name: string
  in: 'path' | 'query'
  schema: Schema
}
interface Message {
  required?: boolean
  $ref?: string
  content?: Record<string, { schema: Schema }>
}
interface Operation {
  operationId: string
  parameters: Parameter[]
  requestBody?: Message
  responses: Record<string, Message>
}
export type Fields = Record<string, unknown>

const description: { paths: Record<string, Record<string, Operation>>; components: Record<string, Fields> } =
  JSON.parse(readFileSync(new URL('../../../fixtures/github/openapi.json', import.meta.url), 'utf8'), toJsonSchema)

/** OpenAPI 3.0's `nullable` is looser than Ajv's: it needs no `type`, and no `null` in an `enum`. */
function toJsonSchema(_key: string, value: Schema | null): unknown {
  if (typeof value?.$ref === 'string') return { ...value, $ref: `github${value.$ref}` }
  if (value?.nullable !== true) return value
  if (value.type === undefined) return { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] }
  return value.enum ? { ...value, enum: [...new Set([...value.enum, null])] } : value
}

// The schemas are large and little used, so compiling is kept cheap.
const ajv = new Ajv({ strict: false, allErrors: true, meta: false, validateSchema: false, code: { optimize: false } })
addFormats.default(ajv)
ajv.addSchema({ components: description.components }, 'github')
const validators = new Map<Schema, ValidateFunction>()

/** One request, matched to the operation that GitHub describes for its method and path. */
export class DescribedRequest {
  /** Path and query parameters, decoded. */
  readonly parameters: Record<string, string>

  static match(method: string, path: string, query: URLSearchParams): DescribedRequest | undefined {
    for (const [template, methods] of Object.entries(description.paths)) {
      const operation = methods[method.toLowerCase()]
      const inPath = new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(
        path,
      )?.groups
      if (operation && inPath) return new DescribedRequest(operation, inPath, query)
    }
    return undefined
  }

  private constructor(
    private readonly operation: Operation,
    inPath: Record<string, string>,
    query: URLSearchParams,
  ) {
    const decoded = Object.entries(inPath).map(([name, value]) => [name, decodeURIComponent(value)])
    this.parameters = Object.fromEntries([...decoded, ...query])
  }

  get operationId(): string {
    return this.operation.operationId
  }

  requestViolations(body: unknown): string[] {
    const declared = this.operation.parameters.map(resolve)
    const inParameters = Object.entries(this.parameters).flatMap(([name, text]) => {
      const schema = declared.find((parameter) => parameter.name === name)?.schema
      if (!schema) return [`unknown parameter ${name}`]
      return violations(schema, schema.type === 'integer' || schema.type === 'boolean' ? JSON.parse(text) : text, name)
    })
    const schema = jsonSchemaOf(this.operation.requestBody)
    if (body === undefined && !this.operation.requestBody?.required) return inParameters
    if (!schema) return [...inParameters, 'unexpected body']
    return [...inParameters, ...violations(schema, body, 'body')]
  }

  replyViolations(status: number, body: unknown): string[] {
    const reply = this.operation.responses[status]
    // The description leaves out the errors that any route can give.
    if (!reply) return status >= 400 ? [] : [`undescribed status ${status}`]
    const schema = jsonSchemaOf(reply)
    return schema ? violations(schema, body, 'reply') : []
  }

  /** Adds placeholders for the many required fields that mean nothing to faultmark. */
  completeReply(status: number, body: unknown): unknown {
    const schema = jsonSchemaOf(this.operation.responses[status])
    return schema ? complete(schema, body) : body
  }
}

function complete(reference: Schema, given: unknown): unknown {
  const schema = resolve(reference)
  if (schema.allOf && given) return schema.allOf.reduce((fields, part) => complete(part, fields), given as unknown)
  if (Array.isArray(given)) return given.map((item) => complete(schema.items ?? {}, item))
  if (given === null || (given !== undefined && typeof given !== 'object')) return given
  if (given === undefined && (schema.nullable || !schema.properties)) return placeholderFor(schema)

  const fields = (given ?? {}) as Fields
  const names = [...(schema.required ?? []), ...Object.keys(fields).filter((name) => fields[name] !== undefined)]
  return Object.fromEntries(names.map((name) => [name, complete(schema.properties?.[name] ?? {}, fields[name])]))
}

function placeholderFor({ nullable, enum: choices, format, type }: Schema): unknown {
  if (nullable) return null
  if (choices) return choices[0]
  if (format === 'uri') return 'https://github.test/'
  if (format === 'date-time') return '2026-01-01T00:00:00Z'
  return { integer: 1, number: 1, boolean: false, array: [], object: {}, string: 'placeholder' }[type ?? 'object']
}

function violations(schema: Schema, value: unknown, label: string): string[] {
  const validate = validators.get(schema) ?? ajv.compile(schema)
  validators.set(schema, validate)
  return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: label })]
}

function jsonSchemaOf(message: Message | undefined): Schema | undefined {
  return message && resolve(message).content?.['application/json']?.schema
}

function resolve<T extends { $ref?: string }>(node: T): T {
  const [, , kind, name] = node.$ref?.split('/') ?? []
  return kind ? (description.components[kind][name] as T) : node
}
