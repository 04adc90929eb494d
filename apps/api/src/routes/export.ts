import { exportData, exportReadable } from '@runlore/accounts'
import { exportFormatSchema, readableExportSchema } from '@runlore/contracts'
import { z } from 'zod'
import { defineRoute, type Route } from '../route.ts'
import { USER, userParams } from './params.ts'

const JSON_LINES = 'application/x-ndjson'

export const exportRoutes: Route[] = [
  defineRoute({
    method: 'GET',
    path: `${USER}/export`,
    slow: true,
    summary: "All of one user's data, as JSON Lines, or as one document for the person to read",
    params: userParams,
    query: z.strictObject({ format: exportFormatSchema.default('jsonl') }),
    reply: readableExportSchema,
    produces: JSON_LINES,
    async handle({ app, params, query, raw }, { log }) {
      const [read, type] =
        query.format === 'readable'
          ? [exportReadable, 'application/json']
          : [exportData, JSON_LINES]
      const pieces = read(log, { app, ...params })
      // Before the status is sent, so that an unknown user is a 404.
      const first = await pieces.next()
      // The body of a reply to HEAD is neither read nor cancelled.
      if (raw.method === 'HEAD' || raw.signal.aborted) await pieces.return()
      const body = new ReadableStream<Uint8Array>({
        start: (controller) => controller.enqueue(Buffer.from(first.value ?? '')),
        async pull(controller) {
          let next = await pieces.next()
          while (next.value === '') next = await pieces.next()
          if (next.done) controller.close()
          else controller.enqueue(Buffer.from(next.value))
        },
        async cancel() {
          await pieces.return()
        },
      })
      return new Response(body, {
        headers: { 'content-type': type, 'cache-control': 'no-store' },
      })
    },
  }),
]
