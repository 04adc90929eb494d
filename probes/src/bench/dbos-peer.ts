// The tool turns and the three-step workflow on DBOS: the same steps, on a queue, behind a plain HTTP server.
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { LanguageModelV4CallOptions, LanguageModelV4Prompt } from '@ai-sdk/provider'
import { DBOS } from '@dbos-inc/dbos-sdk'
import { DELTAS, wholeTurn } from './dbos-whole-turn.ts'
import { languageModel, weather } from './models.ts'

const model = languageModel('instant')
const tools: LanguageModelV4CallOptions['tools'] = [
  { type: 'function', name: 'weather', inputSchema: { type: 'object' } },
]
// DBOS's own getResult sleeps between polls, which would count against its latency.
const waiting = new Map<string, () => void>()

const toolTurn = DBOS.registerWorkflow(
  async (id: string, input: string) => {
    const prompt: LanguageModelV4Prompt = [
      { role: 'user', content: [{ type: 'text', text: input }] },
    ]
    await DBOS.runStep(async () => model.doGenerate({ prompt, tools }), { name: 'model' })
    const value = JSON.stringify(
      await DBOS.runStep(async () => weather.execute(), { name: 'tool' }),
    )
    prompt.push({
      role: 'tool',
      content: [
        {
          type: 'tool-result',
          toolCallId: 'call',
          toolName: 'weather',
          output: { type: 'text', value },
        },
      ],
    })
    const answer = await DBOS.runStep(async () => model.doGenerate({ prompt, tools }), {
      name: 'model',
    })
    waiting.get(id)?.()
    waiting.delete(id)
    return answer.content
  },
  { name: 'toolTurn' },
)

const threeSteps = DBOS.registerWorkflow(
  async (id: string, input: string) => {
    let text = input
    for (const name of ['a', 'b', 'c']) text = await DBOS.runStep(async () => text + name, { name })
    waiting.get(id)?.()
    waiting.delete(id)
    return text
  },
  { name: 'threeSteps' },
)

const streamedTurn = DBOS.registerWorkflow(
  async (id: string, input: string) => {
    const text = await wholeTurn(input)
    waiting.get(id)?.()
    waiting.delete(id)
    return text
  },
  { name: 'streamedTurn' },
)

const workflows: Record<string, (id: string, input: string) => Promise<unknown>> = {
  turn: toolTurn,
  steps: threeSteps,
  whole: streamedTurn,
}

DBOS.setConfig({
  name: 'peer',
  systemDatabaseUrl: process.env['DATABASE_URL'],
  systemDatabasePoolSize: 30,
  runAdminServer: false,
  logLevel: 'error',
})
await DBOS.launch()
await DBOS.registerQueue('runs', { minPollingIntervalMs: 10, workerConcurrency: 100 })

const server = createServer((request, response) => {
  async function accept(): Promise<void> {
    const { agent, input } = (await json(request)) as { agent: string; input: string }
    const workflow = workflows[agent] ?? toolTurn
    const id = crypto.randomUUID()
    const ended =
      request.url?.includes('wait') && new Promise<void>((resolve) => waiting.set(id, resolve))
    await DBOS.startWorkflow(workflow, { queueName: 'runs', workflowID: id })(id, input)
    if (ended) {
      await ended
      // Runlore answers once the result is committed and read back, so the peer does too.
      while ((await DBOS.getWorkflowStatus(id))?.status === 'PENDING');
    }
    response.end(JSON.stringify({ id }))
  }
  async function follow(id: string): Promise<void> {
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    let hasSent = false
    function send(text: unknown): void {
      response.write(`event: delta\ndata: ${JSON.stringify({ kind: 'text', text })}\n\n`)
      hasSent = true
    }
    for await (const text of DBOS.readStream<string>(id, DELTAS)) send(text)
    if (!hasSent) send(await DBOS.getResult(id))
    response.end('event: run.succeeded\ndata: {}\n\n')
  }
  const followed = /runs\/(.+)\/events/.exec(request.url ?? '')?.[1]
  ;(followed ? follow(followed) : accept()).catch(() => response.destroy())
})
server.listen(0, '127.0.0.1', () => {
  console.log(`ready on http://127.0.0.1:${(server.address() as AddressInfo).port}`)
})
