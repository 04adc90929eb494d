import { z } from 'zod'
import { callerIdSchema, idSchema, jsonObjectSchema, pageFields, timeSchema } from './fields.ts'
import { degradationSchema } from './memory.ts'

/** A title and a URL are stored with each of the document's passages. */
export const MAX_TITLE_CHARS = 500
const MAX_URL_CHARS = 2000
/** Each is indexed with each of the document's passages. */
const MAX_METADATA_VALUES = 100

/** A chat shows it as a link, so it must not be one that runs code. */
const urlSchema = z
  .string()
  .max(MAX_URL_CHARS)
  .refine(
    (url) => !/^(javascript|vbscript|data):$/.test(URL.parse(url)?.protocol ?? ''),
    'cannot be a javascript:, vbscript: or data: URL',
  )

export const documentRequestSchema = z
  .strictObject({
    text: z.string().optional(),
    fileId: idSchema.optional(),
    mediaType: z
      .string()
      .max(200)
      .optional()
      .describe("By default the file's, or else what the id's extension says, or else text/plain"),
    title: z.string().max(MAX_TITLE_CHARS).optional(),
    url: urlSchema.optional(),
    metadata: jsonObjectSchema
      .refine(
        (metadata) => Object.values(metadata).flat().length <= MAX_METADATA_VALUES,
        `cannot have more than ${MAX_METADATA_VALUES} values`,
      )
      .meta({ type: 'object' })
      .optional(),
  })
  .refine(({ text, fileId }) => (text === undefined) !== (fileId === undefined), {
    path: ['text'],
    error: 'is required, unless there is a fileId. A document cannot have both',
  })
  .meta({ id: 'DocumentRequest' })
export type DocumentRequest = z.infer<typeof documentRequestSchema>

const awaiting = {
  awaitingIndexing: z.int().describe('Passages that search does not find yet'),
  awaitingEmbedding: z.int().describe('Passages that only their words find so far'),
}

export const documentSchema = z
  .object({
    id: z.string(),
    space: z.string(),
    mediaType: z.string(),
    title: z.string().nullable(),
    url: z.string().nullable(),
    metadata: jsonObjectSchema,
    fileId: idSchema.nullable(),
    text: z.string().optional().describe('As it was sent. Only a GET of one document has it'),
    passages: z.int(),
    ...awaiting,
    updatedAt: timeSchema,
  })
  .meta({ id: 'Document' })
export type Document = z.infer<typeof documentSchema>

export const documentQuerySchema = z.strictObject({
  prefix: callerIdSchema.or(z.literal('.')).optional().describe('Of their ids'),
  ...pageFields,
})
export type DocumentQuery = z.infer<typeof documentQuerySchema>

export const spaceSchema = z
  .object({
    name: z.string(),
    documents: z.int(),
    passages: z.int(),
    ...awaiting,
    createdAt: timeSchema,
    updatedAt: timeSchema,
  })
  .meta({ id: 'Space' })
export type Space = z.infer<typeof spaceSchema>

export const spaceSearchSchema = z.strictObject({
  query: z.string().trim().min(1, 'cannot be empty'),
  limit: z.int().min(1).max(1000).default(10),
  metadata: jsonObjectSchema
    .refine(
      (filter) => Object.values(filter).every((value) => typeof value !== 'object'),
      'must give each key one text, number or boolean',
    )
    .refine(
      (filter) => Object.keys(filter).length <= MAX_METADATA_VALUES,
      `cannot have more than ${MAX_METADATA_VALUES} keys`,
    )
    .meta({ type: 'object', description: "What a passage's document must have" })
    .optional(),
})
export type SpaceSearch = z.infer<typeof spaceSearchSchema>

export const citationSchema = z.object({
  id: idSchema.describe("The passage's"),
  space: z.string(),
  documentId: z.string(),
  title: z.string().nullable(),
  url: z.string().nullable(),
  heading: z.string().nullable().describe('With those above it: "Billing > Refunds"'),
  page: z.int().nullable().describe('In a PDF, from 1'),
})
export type Citation = z.infer<typeof citationSchema>

export const passageSchema = citationSchema
  .extend({ kind: z.literal('passage'), content: z.string(), score: z.number() })
  .meta({ id: 'Passage' })
export type Passage = z.infer<typeof passageSchema>

export const passagesSchema = z.object({
  data: z.array(passageSchema),
  degraded: z.array(degradationSchema),
})
export type Passages = z.infer<typeof passagesSchema>
