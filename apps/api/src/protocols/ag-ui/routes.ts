import { nameSchema } from '@runlore/contracts'
import { converse, narrateRun } from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../../route.ts'
import { type Frame, sseResponse } from '../../sse.ts'
import { readUser, requireUser } from '../end-user.ts'
import { createTranslator } from './events.ts'
import { runInputSchema, toChatRequest } from './request.ts'
import { snapshotFor } from './snapshot.ts'

export const agUiRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/ag-ui/{agent}',
    summary: 'Run an agent for an AG-UI client',
    userHeader: 'required',
    params: z.object({ agent: nameSchema }),
    body: runInputSchema,
    produces: 'text/event-stream',
    async handle({ app, params: { agent }, body, raw }, services) {
      const ids = { threadId: body.threadId, runId: body.runId }
      const address = { app, userId: requireUser(readUser(raw.headers)), sessionId: ids.threadId }
      const traceparent = raw.headers.get('traceparent')
      const request = toChatRequest(body, { agent, traceparent })
      const outcome = await converse(services, address, request)
      const { runId, state, version } = outcome
      const snapshot = await snapshotFor(body.messages, outcome, address, services.log)

      return sseResponse(async function* (signal): AsyncGenerator<Frame> {
        yield { data: { type: 'RUN_STARTED', ...ids } }
        yield { data: { type: 'STATE_SNAPSHOT', snapshot: state } }
        if (snapshot) yield { data: { type: 'MESSAGES_SNAPSHOT', messages: snapshot } }
        if (runId === undefined) {
          yield { data: { type: 'RUN_FINISHED', ...ids, outcome: { type: 'success' } } }
          return
        }
        const messages = snapshot ?? body.messages
        const translate = createTranslator({ ids, runId, messages, version })
        for await (const beat of narrateRun(services.log, { app, id: runId }, signal)) {
          for (const data of translate(beat)) yield { data }
        }
      }, services)
    },
  }),
]
