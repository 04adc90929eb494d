import type { RunloreConfig } from '@runlore/cli'
import { waitFor } from '@runlore/testing'
import { ANN } from '../memory/support.ts'
import { brittleHandler, cliJson } from '../operations/support.ts'
import { anyInput } from '../support/script.ts'
import { startShop } from './shop.ts'

export const LONG_ID = `auth0|${'0123456789'.repeat(13)}@x.y`

const CONFIG: RunloreConfig = {
  ...brittleHandler().config,
  models: { 'compatible:chat': { requestsPerMinute: 60_000, maxConcurrent: 20 } },
  agents: {
    support: { instructions: 'Help the customer.', tools: ['refund', 'invoice'], spaces: ['help'] },
    reader: { tools: ['read'], compactAtTokens: 4000 },
  },
  tools: {
    refund: { ...anyInput(() => 'Paid.'), needsApproval: true },
    read: anyInput(() => 'A page of the ledger. '.repeat(250)),
    invoice: {
      inputSchema: { type: 'object' },
      execute: (_input, { files }) => files.write('invoice.csv', 'order,total\nA-1,40\n'),
    },
  },
  workflows: {
    dispute: {
      async run(_input, run) {
        await run.step('load order', () => ({ order: 'A-1', total: 40 }))
        const checks = ['Check the parcel', 'Break', 'Check the card'].map((input) => ({
          agent: 'assistant',
          input,
        }))
        await run.map('checks', checks, { onError: 'return' })
        return run.waitFor('decision', { timeoutSeconds: 86_400 })
      },
    },
  },
}

/** A shop with something in every view, and the views: a path, and a text that shows once it has loaded. */
export async function startBusyShop() {
  const world = await startShop(CONFIG)
  const usual = world.scripts.agent
  let pages = 0
  world.scripts.agent = (request) => {
    if (request.tools.includes('read') && pages++ < 5)
      return { toolCalls: [{ name: 'read', input: { page: pages } }] }
    if (!request.lastUserText.endsWith('my invoice?')) return usual(request)
    const usage = { input: 1200, cached: 900, output: 30 }
    return request.toolResults.length > 0
      ? { text: 'Here is your invoice. It is also sent to Bergen within 5 days.', usage }
      : {
          reasoning: 'She wants the invoice of her last order.',
          toolCalls: [{ name: 'invoice', input: { order: 'A-1' } }],
          usage,
        }
  }
  await world.ok('PUT', '/v1/budgets/daily', {
    per: 'user',
    period: 'day',
    limitUsd: 1000,
    alertAt: 0.8,
  })
  await world.ok('PUT', '/v1/budgets/trial', {
    per: 'app',
    period: 'total',
    limitTokens: 10,
    match: { userId: LONG_ID, agent: 'reader' },
  })
  await world.ok('PUT', '/v1/schedules/yearly', {
    cron: '0 2 1 6 *',
    run: { agent: 'assistant', input: 'Report', userId: LONG_ID },
  })
  await world.ok('PUT', '/v1/spaces/help/documents/billing.md', {
    title: 'Billing',
    text: '# Invoices\n\nAn invoice is sent within 5 days.',
  })
  await world.chat('s', 'I live in Oslo')
  await world.chat('s', 'I moved to Bergen')
  await world.remember('s')
  await world.consolidate()
  const invoice = await world.chat('s', 'Where is my invoice?', { agent: 'support' })
  const waiting = await world.chat('s', 'Refund it', { agent: 'support' })
  const long = { userId: LONG_ID, sessionId: LONG_ID }
  const failed = await world.run({ ...long, input: 'Break' })
  await world.run({ ...long, agent: 'reader' })
  await world.run({ ...long, agent: 'support', input: 'Refund A-2' })
  const compacted = await world.run({ agent: 'reader', input: 'Read the ledger' })
  const workflow = await world.accept({ agent: 'dispute', input: { order: 'A-1' } })
  await waitFor(async () => (await world.get(`/v1/runs/${workflow.id}`)).waitingFor === 'signal')
  await world.chat('complaint', 'I like tea, and my parcel is broken')
  await world.ok('PATCH', `${ANN}/sessions/complaint`, {
    answeredBy: 'human',
    reason: 'A broken parcel',
  })
  await world.chat('drinks', 'Which tea do I like?')
  const [tea] = await world.facts('ann', '?key=preference:likes')
  const erasure = await world.erase(`/memories/${tea.id}`)
  await world.post('/v1/agents/reader/pause')
  const fork = await world.post(`/v1/runs/${invoice.id}/fork?wait=50`, {})
  const report = await cliJson(world.env, 'eval', '--agent', 'assistant', '--limit', '3')

  const views: [string, string | RegExp][] = [
    ['/', 'has failed with'],
    ['/runs', 'model_failed'],
    ['/runs?view=board', 'model_failed'],
    [`/runs/${invoice.id}`, 'invoice.csv'],
    [`/runs/${waiting.id}`, 'Deny'],
    [`/runs/${failed.id}`, 'The model refuses.'],
    [`/runs/${compacted.id}`, 'Compacted before step'],
    [`/runs/${workflow.id}`, '2 succeeded'],
    ['/approvals', 'A-2'],
    ['/inbox?user=ann&session=complaint', 'A broken parcel'],
    ['/chat?user=ann&session=s', 'Deny'],
    [`/chat?user=${LONG_ID}&session=${LONG_ID}`, 'Deny'],
    ['/memory', /^ann$/],
    ['/memory?user=ann', 'superseded'],
    [`/memory?user=${LONG_ID}&tab=sessions`, 'Asked for refund'],
    ['/memory?user=ann&tab=search&query=Bergen', 'terms'],
    ['/memory?user=ann&tab=episodes', 'Talk'],
    ['/memory?user=ann&tab=reports', 'done'],
    [`/erasures/${erasure.id}`, 'You said'],
    ['/knowledge', 'ready'],
    ['/knowledge?space=help&query=invoice', 'within 5 days'],
    ['/knowledge?space=help&document=billing.md', 'within 5 days'],
    ['/schedules', 'None yet'],
    ['/cost?by=user', 'It has stopped 1 run'],
    ['/agents', 'needs approval'],
    ['/find?q=auth0', LONG_ID],
    [`/runs/${fork.id}/compare`, 'same output'],
    ['/evals', 'done'],
    [`/evals/${report.id}`, 'same_output'],
    ['/outbox', 'The CRM is down.'],
  ]
  return { ...world, views, invoice }
}

export const EMPTY_VIEWS: [string, string][] = [
  ['/', 'No runs in this time'],
  ['/runs', 'No runs yet'],
  ['/runs?view=board', 'None'],
  ['/approvals', 'No pending approvals'],
  ['/inbox', 'No chat waits'],
  ['/chat', 'no sessions yet'],
  ['/memory', 'No users yet'],
  ['/memory?user=ann', 'No facts'],
  ['/memory?user=ann&tab=sessions', 'no sessions'],
  ['/memory?user=ann&tab=search', 'Type a question'],
  ['/memory?user=ann&tab=search&query=city', 'Nothing matches'],
  ['/memory?user=ann&tab=episodes', 'No episodes'],
  ['/memory?user=ann&tab=reports', 'None yet'],
  ['/knowledge', 'No spaces'],
  ['/schedules', 'No schedules'],
  ['/outbox', 'No dead letters'],
  ['/cost', 'No budgets'],
  ['/agents', 'No model has been called'],
  ['/evals', 'No evals'],
  ['/find?q=ann', 'Nothing in this app matches'],
]
