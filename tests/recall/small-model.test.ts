import { expect, test } from 'vitest'
import { startWorld } from '../support/world.ts'

test("a summary that copies the prompt's example is asked for again", async () => {
  const world = await startWorld()
  const replies = [
    { title: 'A few words', summary: 'At most five sentences' },
    { title: 'Trip', summary: 'Ann plans a trip.' },
  ]
  world.model.script = ({ schemaName }) => ({
    text: JSON.stringify(schemaName === 'episode' ? replies.shift() : { facts: [] }),
  })
  const messages = [
    { role: 'user', content: 'Suggest a weekend trip.' },
    { role: 'assistant', content: 'Try Bergen.' },
  ]
  await world.post('/v1/users/ann/sessions/chat/messages', { messages })
  await world.post('/v1/users/ann/sessions/chat/remember')
  await world.drained()
  const { data } = await world.get('/v1/users/ann/episodes')
  expect(data).toMatchObject([{ summary: 'Ann plans a trip.' }])
})
