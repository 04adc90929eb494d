import { type CallFiles, fileNameSchema, isId, parseInput, type RunFile } from '@runlore/contracts'
import {
  checkSize,
  type FileDraft,
  fileDraft,
  findUsableFiles,
  infoOf,
  infoOfDraft,
  mediaTypeOfName,
  parseMediaType,
  readBytes,
} from '@runlore/files'
import { filesOf } from '@runlore/sessions'
import { z } from 'zod'
import type { StepContext } from './step.ts'

/** They all go into the commit of the result. */
const MAX_CALL_BYTES = 128 * 1024 * 1024
const MAX_CALL_FILES = 1000

const writeSchema = z.object({
  name: fileNameSchema,
  data: z.union([z.string(), z.instanceof(Uint8Array)], { error: 'must be text or a Uint8Array' }),
  mediaType: z.string().refine(parseMediaType, 'must be a media type').optional(),
})

/** What the call writes is added to `written`. Without that, it can only read. */
export function callFiles(context: StepContext, written?: FileDraft[]): CallFiles {
  const { run, services } = context
  const { log, limits } = services
  return {
    async list() {
      const own = (written ?? []).map((file) => ({ ...infoOfDraft(file), ...file.data }))
      return [...(await listRunFiles(context)), ...own]
    },
    async read(id) {
      const bytes =
        written?.find((file) => file.id === id)?.bytes ??
        (await run.delivery.read(async () => {
          const usable = await findUsableFiles(log, run.home, isId(id) ? [id] : [])
          const [file] = usable.values()
          return file && readBytes(log, file)
        }))
      if (!bytes) throw new Error(`There is no file with the id "${id}".`)
      return bytes
    },
    async write(name, data, options) {
      if (!written) throw new Error("Only a tool's execute can write a file.")
      const given = parseInput(writeSchema, { name, data, mediaType: options?.mediaType })
      // A copy, since the tool may use its buffer again.
      const bytes = Buffer.from(given.data)
      checkSize(bytes.length, limits.fileBytes)
      const total = written.reduce((sum, file) => sum + file.data.bytes, bytes.length)
      if (total > MAX_CALL_BYTES || written.length >= MAX_CALL_FILES) {
        throw new Error(`One call can write ${MAX_CALL_FILES} files, of 128 MiB together.`)
      }
      const mediaType = given.mediaType ?? mediaTypeOfName(name)
      const file = fileDraft('tool', { name, mediaType }, bytes)
      written.push(file)
      return infoOfDraft(file)
    },
  }
}

/** In the order in which they came into the conversation. */
async function listRunFiles({ run, services, background }: StepContext): Promise<RunFile[]> {
  const { turns } = await background.history()
  const named = [...turns.flat(), ...run.events].flatMap((event) =>
    event.type === 'file.stored' ? event.id : filesOf(event),
  )
  const ids = Array.from(new Set(named))
  const files = await run.delivery.read(() => findUsableFiles(services.log, run.home, ids))
  return ids.flatMap((id) => {
    const file = files.get(id)
    return file ? { ...infoOf(file), origin: file.origin } : []
  })
}
