import { z } from 'zod'
import { idSchema } from './fields.ts'

export const fileNameSchema = z.string().min(1, 'cannot be empty').max(1024)

export const fileSchema = z
  .object({ id: idSchema, name: z.string().nullable(), mediaType: z.string(), bytes: z.int() })
  .meta({ id: 'File' })
export type FileInfo = z.infer<typeof fileSchema>

export const fileOriginSchema = z.enum(['upload', 'inline', 'tool', 'sandbox'])

export const runFileSchema = fileSchema.extend({ origin: fileOriginSchema }).meta({ id: 'RunFile' })
export type RunFile = z.infer<typeof runFileSchema>

/** A tool's `call.files`. */
export interface CallFiles {
  /** The attachments of the turns in the run's history, then the run's own inputs and results. */
  list(): Promise<RunFile[]>
  /** Any file of the run's user, or of no user. */
  read(id: string): Promise<Uint8Array>
  /** It is committed with the call's result, and dropped if the call fails. */
  write(
    name: string,
    data: Uint8Array | string,
    options?: { mediaType?: string | undefined },
  ): Promise<FileInfo>
}
