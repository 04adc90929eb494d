import {
  callerIdSchema,
  erasureSchema,
  fileNameSchema,
  fileSchema,
  idSchema,
  invalidField,
  notFound,
  pageFields,
  pageSchema,
  Problem,
  runFileSchema,
} from '@runlore/contracts'
import { erase } from '@runlore/erasure'
import {
  findFile,
  infoOf,
  listFiles,
  mediaTypeOfName,
  parseMediaType,
  type StoredFile,
  uploadFile,
} from '@runlore/files'
import type { Log } from '@runlore/log'
import { eventsOf, findRun, isFileOfToken } from '@runlore/runs'
import { z } from 'zod'
import type { Caller } from '../auth.ts'
import { downloadResponse } from '../download.ts'
import { defineRoute, type Route, WithStatus } from '../route.ts'
import { dryRunQuery } from './params.ts'

const params = z.object({ id: idSchema })

export const fileRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/files',
    openToTokens: true,
    summary: 'Upload a file: the body is its bytes',
    query: z.strictObject({ name: fileNameSchema.optional(), userId: callerIdSchema.optional() }),
    consumes: '*/*',
    reply: fileSchema,
    statuses: [201],
    handle({ app, token, query, idempotencyKey: key, raw }, { log, limits }) {
      const { name = null, userId = token?.userId } = query
      if (token && userId !== token.userId) {
        throw new Problem('forbidden', "An end user's token can upload only that user's files.")
      }
      const declared = raw.headers.get('content-length')
      return uploadFile(log, {
        app,
        userId,
        name,
        mediaType: mediaTypeIn(raw.headers) ?? mediaTypeOfName(name),
        // Cancelling would close the connection before the refusal is sent.
        body: raw.body?.values({ preventCancel: true }) ?? [],
        declaredBytes: declared === null ? undefined : Number(declared),
        maxBytes: limits.fileBytes,
        // An app's keys are one namespace, in which an end user must not take the app's or another's.
        idempotencyKey: token && key ? JSON.stringify([token.userId, key]) : key,
      })
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/files/{id}',
    openToTokens: true,
    summary: "Read a file's name, type and size",
    params,
    reply: fileSchema,
    handle: async (request, { log }) => infoOf(await fileFor(log, request)),
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/files/{id}/content',
    openToTokens: true,
    summary: 'Download a file',
    params,
    produces: '*/*',
    handle: async (request, { log }) => downloadResponse(log, await fileFor(log, request)),
  }),
  defineRoute({
    method: 'DELETE',
    path: '/v1/files/{id}',
    openToTokens: true,
    summary: 'Erase a file',
    params,
    query: dryRunQuery,
    reply: erasureSchema,
    statuses: [202, 200],
    async handle(request, { log, erasure }) {
      const {
        app,
        by,
        query: { dryRun },
      } = request
      const { id, userId, origin } = await fileFor(log, request)
      if (request.token && (userId === null || origin !== 'upload')) {
        throw new Problem('forbidden', "An end user's token can delete only that user's uploads.")
      }
      const receipt = await erase(erasure, {
        app,
        target: { kind: 'file', id, userId },
        by,
        dryRun,
      })
      return new WithStatus(dryRun ? 200 : 202, receipt)
    },
  }),
  defineRoute({
    method: 'GET',
    path: '/v1/runs/{id}/files',
    summary: "List the files of a run's inputs, and those that it has written, oldest first",
    params,
    query: z.strictObject(pageFields),
    reply: pageSchema(runFileSchema),
    handle: async ({ app, params: { id }, query }, { log }) =>
      listFiles(log, app, eventsOf(await findRun(log, { app, id })), query),
  }),
]

async function fileFor(
  log: Log,
  { app, token, params: { id } }: Caller & { params: { id: string } },
): Promise<StoredFile> {
  const file = await findFile(log, app, id)
  if (token && !(await isFileOfToken(log, app, file, token))) throw notFound('file')
  return file
}

/** Undefined if the sender has not said. `curl --data-binary` calls anything a form. */
function mediaTypeIn(headers: Headers): string | undefined {
  const sent = headers.get('content-type')
  if (!sent) return undefined
  const type = parseMediaType(sent)
  if (!type) throw invalidField('Content-Type', 'must be a media type, such as application/pdf')
  if (type.essence === 'multipart/form-data') {
    throw invalidField('Content-Type', "cannot be a form: send the file's own bytes as the body")
  }
  return type.essence === 'application/x-www-form-urlencoded' ? undefined : sent
}
