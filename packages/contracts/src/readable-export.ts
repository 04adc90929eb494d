import { z } from 'zod'
import { timeSchema } from './fields.ts'
import { factStatusSchema } from './memory.ts'

const attachmentSchema = z.object({ name: z.string().nullable(), mediaType: z.string().nullable() })

const messageSchema = z.object({
  role: z.enum(['user', 'assistant']),
  author: z.string().optional(),
  at: timeSchema,
  text: z.string(),
  attachments: z.array(attachmentSchema).optional(),
})
export type ReadableMessage = z.infer<typeof messageSchema>

const conversationSchema = z.object({
  name: z.string().nullable().describe("The session's id, unless that is a UUID or was deleted"),
  startedAt: timeSchema,
  deleted: z.boolean().describe('If true, its messages are those that were kept as memories'),
  messages: z.array(messageSchema),
  files: z.array(z.string()).describe('The names of the files that tools and code have written'),
})

const factSchema = z.object({
  key: z.string(),
  value: z.string(),
  status: factStatusSchema.exclude(['invalidated']),
  validFrom: timeSchema,
  validTo: timeSchema.nullable(),
  quotes: z.array(z.object({ at: timeSchema, text: z.string() })),
})

const summarySchema = z.object({
  title: z.string(),
  summary: z.string(),
  startedAt: timeSchema,
  endedAt: timeSchema,
})

export const readableExportSchema = z
  .object({
    userId: z.string(),
    exportedAt: timeSchema,
    conversations: z.array(conversationSchema),
    files: z.array(attachmentSchema).describe('What the user has uploaded'),
    facts: z.array(factSchema),
    summaries: z.array(summarySchema),
  })
  .meta({ id: 'ReadableExport' })
export type ReadableExport = z.infer<typeof readableExportSchema>

export const exportFormatSchema = z.enum(['jsonl', 'readable'])
export type ExportFormat = z.infer<typeof exportFormatSchema>
