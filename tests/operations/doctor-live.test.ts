import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ModelRequest, type Reply, startModelServer } from '@runlore/testing'
import { expect, onTestFinished, test } from 'vitest'
import { runlore, tempFolder } from '../support/process.ts'

const peanuts = {
  op: 'assert',
  key: 'constraint:allergy',
  value: 'peanuts',
  quote: 'allergic to peanuts',
}

function able({ schemaName, lastUserText, toolResults, tools }: ModelRequest): Reply {
  if (schemaName === 'facts') {
    return { text: JSON.stringify({ facts: lastUserText.includes('peanuts') ? [peanuts] : [] }) }
  }
  if (schemaName) return { text: '{"item": "teapot", "quantity": 3}' }
  const reasoning = 'Let me see.'
  if (toolResults.length > 0) return { reasoning, text: toolResults.join() }
  if (!lastUserText.includes('1042')) return { reasoning, text: lastUserText }
  return { reasoning, toolCalls: [{ name: tools[0]!, input: { order: '1042' } }] }
}

async function live(script: (request: ModelRequest) => Reply, config: object) {
  const server = await startModelServer(script)
  onTestFinished(() => server.close())
  const cwd = tempFolder()
  writeFileSync(join(cwd, 'runlore.config.mjs'), `export default ${JSON.stringify(config)}`)
  const { code, stdout } = await runlore(['doctor', '--live', '--json'], { env: server.env, cwd })
  const checks: { name: string; status: string; detail: string }[] = JSON.parse(stdout).checks
  const lines = checks.filter(({ name }) => name === 'live').map((c) => `${c.status} ${c.detail}`)
  expect(readdirSync(cwd)).toEqual(['runlore.config.mjs'])
  return { code, lines, requests: server.requests }
}

test('each model goes through a tool, memory, structured output and an extraction', async () => {
  const models = ['openai:gpt-5', 'google:gemini-3-pro', 'anthropic:claude-opus-5-5']
  const { code, lines, requests } = await live(able, {
    model: models.slice(0, 2),
    agents: { a: { model: models[2], settings: { reasoning: 'high' } } },
    memory: { embeddingModel: 'openai:embed' },
  })
  const steps = ['tool', 'memory', 'structured output', 'extraction', 'cost']
  expect(lines.map((line) => line.replace(/: .*/, ''))).toEqual([
    ...models.flatMap((model) => steps.map((step) => `ok ${model}, ${step}`)),
    'ok openai:embed, embedding',
  ])
  expect(lines[4]).toMatch(/cost: \d+ calls, \d+ tokens, \$0\.0\d+$/)
  expect(code).toBe(0)
  expect(requests.filter(({ refusal }) => refusal)).toEqual([])
  expect(JSON.stringify(requests.map(({ body }) => body))).toContain('"effort":"high"')
}, 120_000)

test('it says which model failed at what, and only warns of a weak one', async () => {
  const { code, lines } = await live(
    (request) => {
      if (request.model === 'locked') return { status: 401, message: 'Incorrect API key' }
      if (request.model === 'plain' && request.tools.length > 0) {
        return { status: 400, message: 'This model does not support tools' }
      }
      if (request.model === 'plain')
        return request.schemaName === 'facts' ? { text: 'Nice!' } : able(request)
      return { text: request.schemaName === 'facts' ? '{"facts": []}' : 'Hello.' }
    },
    { model: ['openai:locked', 'compatible:plain', 'compatible:weak'] },
  )
  expect(code).toBe(1)
  expect(lines.filter((line) => !line.includes('cost'))).toEqual(
    [
      /^fail .*"openai:locked".*401: Incorrect API key/,
      /^fail compatible:plain, tool: .*does not support tools/,
      /^fail compatible:plain, memory: /,
      /^ok compatible:plain, structured output/,
      /^fail compatible:plain, extraction: .*did not answer with "facts" JSON/,
      /^warn compatible:weak, tool: /,
      /^warn compatible:weak, memory: /,
      /^fail compatible:weak, structured output: .*not JSON/,
      /^warn compatible:weak, extraction: /,
    ].map((line) => expect.stringMatching(line)),
  )
}, 120_000)
