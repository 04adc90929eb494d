import { isId, isTextFile, type ToolCall } from '@runlore/contracts'
import { findUsableFiles, parseMediaType, type StoredFile } from '@runlore/files'
import { fromJsonSchema, type Tool } from '@runlore/tools'
import { canBeShown } from '../prompt/files.ts'
import { findIn, pageOf } from '../prompt/pages.ts'
import { READ_FILE } from '../prompt/tools.ts'
import { pageChars } from './read-result.ts'
import type { StepContext } from './step.ts'

const INPUT = fromJsonSchema(READ_FILE.inputSchema)

interface Request {
  fileId: string
  offset?: number
  search?: string
}

/** A text comes a page at a time. Of any other file, the result holds only a reference. */
export function readFileTool(context: StepContext): Tool {
  let shown: StoredFile | undefined
  return {
    name: READ_FILE.name,
    inputSchema: INPUT.jsonSchema,
    input: INPUT,
    enabled: true,
    idempotent: true,
    builtIn: true,
    async execute(input, call) {
      const { fileId, offset = 0, search } = input as Request
      const file = await findInConversation(context, fileId)
      call.internals?.copies(file.id)
      if (isTextFile(file.mediaType)) {
        const [text, chars] = [await readText(file, call), pageChars(context)]
        return search ? findIn(text, search, offset, chars) : pageOf(text, offset, chars)
      }
      if (!canBeShown(file)) {
        throw new Error(
          `A file of type ${file.mediaType} cannot be shown. Only a tool can read it.`,
        )
      }
      shown = file
      return `The file ${JSON.stringify(file.name ?? file.id)}.`
    },
    toModelOutput(result) {
      const text = { type: 'text', text: (result as { output: string }).output }
      return shown && { type: 'content', value: [text, { type: 'file', fileId: shown.id }] }
    },
  }
}

/** The id is the model's choice, so it reaches only what was stored or named in the run's stream. */
async function findInConversation({ run, services }: StepContext, id: string): Promise<StoredFile> {
  const { delivery } = run
  const { log } = services
  const usable = await delivery.read(() => findUsableFiles(log, run.home, isId(id) ? [id] : []))
  const [file] = usable.values()
  const [here] = file
    ? await delivery.read(
        () => log.sql`
          select from runlore.readable_events
          where stream_id in (${delivery.streamId}, ${run.home.streamId}) and not erased
            and (id = ${file.id} or data ? 'files' and data->'files' ? ${file.id}::text)
          limit 1`,
      )
    : []
  if (file && here) return file
  throw new Error(`There is no file with the fileId "${id}" in this conversation.`)
}

async function readText({ id, mediaType }: StoredFile, { files }: ToolCall): Promise<string> {
  const charset = parseMediaType(mediaType)?.params.get('charset') ?? undefined
  return new TextDecoder(charset).decode(await files.read(id))
}
