import { nameSchema } from '@runlore/contracts'
import { converse, narrateRun } from '@runlore/runs'
import { z } from 'zod'
import { defineRoute, type Route } from '../../route.ts'
import { type Frame, sseResponse } from '../../sse.ts'
import { chatOf } from '../end-user.ts'
import { limitToToken } from '../token-request.ts'
import { createTranslator, waitingEvent } from './events.ts'
import { runInputSchema, toChatRequest } from './request.ts'
import { snapshotFor } from './snapshot.ts'

export const agUiRoutes: Route[] = [
  defineRoute({
    method: 'POST',
    path: '/v1/ag-ui/{agent}',
    summary: 'Run an agent for an AG-UI client',
    userHeader: 'required',
    openToTokens: true,
    params: z.object({ agent: nameSchema }),
    body: runInputSchema,
    produces: 'text/event-stream',
    async handle(call, services) {
      const { params, body, raw, token } = call
      const ids = { threadId: body.threadId, runId: body.runId }
      const chat = chatOf(call, ids.threadId)
      const traceparent = raw.headers.get('traceparent')
      const request = toChatRequest(body, { agent: params.agent, traceparent })
      const outcome = await converse(services, chat, limitToToken(request, token))
      const { runId, state, version } = outcome
      const snapshot = await snapshotFor(body.messages, outcome, chat, services.log)

      return sseResponse(async function* (signal): AsyncGenerator<Frame> {
        yield { data: { type: 'RUN_STARTED', ...ids } }
        if (!token) yield { data: { type: 'STATE_SNAPSHOT', snapshot: state } }
        if (snapshot) yield { data: { type: 'MESSAGES_SNAPSHOT', messages: snapshot } }
        if (outcome.did === 'record') yield { data: waitingEvent({ for: 'human' }) }
        if (runId === undefined) {
          yield { data: { type: 'RUN_FINISHED', ...ids, outcome: { type: 'success' } } }
          return
        }
        const messages = snapshot ?? body.messages
        const translate = createTranslator({ ids, runId, messages, version, reportsSteps: !token })
        for await (const beat of narrateRun(services.log, chat, { ...outcome, runId }, signal)) {
          for (const data of translate(beat)) yield { data }
        }
      }, services)
    },
  }),
]
