import type { RunloreConfig } from '@runlore/cli'
import type { ModelRequest } from '@runlore/testing'
import { userPath } from '../support/client.ts'
import type { World } from '../support/world.ts'

export const config: RunloreConfig = {
  agents: { clerk: { tools: ['note'], instructions: 'You take notes.' } },
  tools: {
    note: {
      description: 'Takes a note',
      inputSchema: { type: 'object' },
      execute(_input: unknown, { state }: { state: Record<string, unknown> }) {
        state['notes'] = Number(state['notes'] ?? 0) + 1
        state['app:noted'] = true
        return { zebra: 1, apple: 2 }
      },
    },
  },
}

export function script(request: ModelRequest) {
  if (request.schemaName === 'facts') {
    const said = request.lastUserText.slice(request.lastUserText.indexOf('newMessages'))
    const facts = Array.from(said.matchAll(/I live in (\w+)/g), ([quote, value]) => {
      return { op: 'assert', key: 'profile:city', value, quote, importance: 'high' }
    })
    return { text: JSON.stringify({ facts }) }
  }
  if (request.schemaName) return { text: '{"title": "A chat", "summary": "They talked."}' }
  if (request.lastUserText.endsWith('Fail')) return { status: 400, message: 'No.' }
  const asks = request.tools.includes('note') && request.toolResults.length === 0
  return asks ? { toolCalls: [{ name: 'note', input: { z: 1, a: 2 } }] } : { text: 'Noted.' }
}

/** Leaves something of every kind in the log of a world that has `config`, and nothing to do. */
export async function populate(world: Omit<World, 'env' | 'advanceClock'>) {
  world.model.script = script
  const ann = { agent: 'clerk', userId: 'ann', sessionId: 'chat' }
  await world.run({ ...ann, input: 'I live in Oslo', metadata: { z: '1', a: '2' } })
  const failed = await world.run({ ...ann, input: 'Fail' })
  await world.post(`/v1/runs/${failed.id}/retry`)
  await world.ended(failed)
  await world.run({ ...ann, input: 'I live in Bergen' })
  const later = await world.accept({ ...ann, runAt: '2999-01-01T00:00:00Z' })
  await world.post(`/v1/runs/${later.id}/cancel`)
  await world.run({ agent: 'clerk' })
  await world.run({ userId: '张三', sessionId: 'a/b', input: 'I live in Hangzhou' })

  const messages = `${userPath('ann')}/sessions/mail/messages`
  const payload = { z: 1, a: { y: [1, null], b: 'é' } }
  await world.post(messages, {
    messages: [
      { id: 'm1', role: 'user', content: 'Draft', stateDelta: { a: 1, 'user:b': 2, 'app:c': 3 } },
      { id: 'm2', role: 'assistant', content: 'A secret', payload },
    ],
  })
  for (const content of ['Second draft', 'Third draft']) {
    const replacement = { id: 'm1', role: 'user', content, stateDelta: { a: content } }
    await world.post(messages, { ifExists: 'replace', messages: [replacement] })
  }
  for (const answeredBy of ['human', 'agent', 'human']) {
    await world.ok('PATCH', `${userPath('ann')}/sessions/mail`, { answeredBy, reason: 'Asked' })
  }
  await world.post('/v1/agents/demo/pause')
  await world.drained()
}

/** Every row of every projection. */
export async function projections({ sql }: Pick<World, 'sql'>) {
  const tables = await sql<{ name: string }[]>`select unnest(runlore.projections()) as name`
  const rows: Record<string, string[]> = {}
  for (const { name } of tables) {
    const found = await sql.unsafe(`select (p.*)::text as row from runlore.${name} p order by 1`)
    rows[name] = found.map(({ row }) => row)
  }
  return rows
}
