import type { Json } from '@runlore/contracts'

const session = '/v1/users/{userId}/sessions/{sessionId}'
const delta = { delta: { plan: 'premium' } }

/** By route, a body that it accepts. A test holds each to its route's schema. */
export const BODY_EXAMPLES: Record<string, Json> = {
  'POST /v1/runs': { agent: 'demo', userId: 'ada', input: 'I live in Oslo.' },
  'POST /v1/runs/cancel': { status: 'queued', agent: 'demo', dryRun: true },
  'POST /v1/runs/retry': { errorCode: 'model_failed', dryRun: true },
  'POST /v1/runs/{id}/fork': { overrides: { instructions: 'Never promise a refund.' } },
  'POST /v1/runs/{id}/signals': { name: 'decision', payload: { refund: true } },
  'POST /v1/runs/{id}/scores': { name: 'helpful', value: 1 },
  'POST /v1/runs/{id}/tool-results': { toolCallId: 'call_1', output: { city: 'Oslo' } },
  'POST /v1/approvals/{id}': { approved: true, decidedBy: 'Maria' },
  'POST /v1/users/{userId}/sessions': { id: 'chat' },
  [`PATCH ${session}`]: { answeredBy: 'human', reason: 'A complaint' },
  [`PATCH ${session}/state`]: delta,
  [`POST ${session}/messages`]: { messages: [{ role: 'user', content: 'I live in Oslo.' }] },
  [`POST ${session}/remember`]: {},
  'PATCH /v1/state': delta,
  'PATCH /v1/users/{userId}/state': delta,
  'POST /v1/users/{userId}/tokens': { agents: ['demo'], expiresInSeconds: 3600 },
  'POST /v1/users/{userId}/memories': { key: 'profile:city', value: 'Oslo' },
  'POST /v1/users/{userId}/memories/search': { query: 'Where does she live?' },
  'POST /v1/users/{userId}/memories/lookup': { ids: ['019b6d8a-3f40-7c11-9a52-6e1f0b7d24c3'] },
  'PUT /v1/spaces/{space}/documents/{id}': { title: 'Refunds', text: 'A refund takes 5 days.' },
  'POST /v1/spaces/{space}/search': { query: 'How long does a refund take?' },
  'PUT /v1/agents/{name}': { instructions: 'Answer briefly.', model: 'openai:gpt-5' },
  'PUT /v1/tools/{name}': {
    kind: 'client',
    description: "Reads the user's location",
    inputSchema: { type: 'object' },
  },
  'PUT /v1/schedules/{name}': {
    cron: '0 2 * * *',
    timezone: 'Europe/Oslo',
    run: { agent: 'demo', input: 'Write the report.' },
  },
  'PUT /v1/budgets/{name}': { per: 'user', period: 'day', limitUsd: 0.5, alertAt: 0.8 },
  'PUT /v1/webhooks/{name}': {
    url: 'https://shop.example/hooks/runlore',
    events: ['run.failed'],
    secret: { env: 'RUNLORE_SECRET_HOOK' },
  },
  'POST /v1/outbox/replay': { status: 'dead', handler: 'memory.extract', dryRun: true },
  'POST /v1/outbox/discard': { status: 'dead', handler: 'memory.extract', dryRun: true },
  'POST /v1/outbox/backfill': { handler: 'crm', dryRun: true },
  'POST /v1/chat/{agent}': {
    id: 'chat',
    messages: [{ id: 'm1', role: 'user', parts: [{ type: 'text', text: 'Hello' }] }],
  },
  'POST /v1/ag-ui/{agent}': {
    threadId: 'chat',
    runId: 'r1',
    messages: [{ id: 'm1', role: 'user', content: 'Hello' }],
  },
  'POST /v1/mcp': { jsonrpc: '2.0', id: 1, method: 'tools/list' },
}
