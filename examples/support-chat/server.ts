// The shop's own server. Only it has the API key: a customer's browser gets a token.
import { Hono } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { csrf } from 'hono/csrf'
import type { RunloreClient } from 'runlore/client'

const AGENT = 'support'
const CHAT = 'support'

/** `url` is where a browser finds Runlore. */
export function createShop(runlore: RunloreClient, url: string): Hono {
  const shop = new Hono().use(csrf())

  // Your own sign-in goes here.
  shop.post('/sign-in', async (c) => {
    const { name } = await c.req.parseBody()
    if (typeof name === 'string' && name.trim()) {
      setCookie(c, 'customer', name.trim(), { httpOnly: true, sameSite: 'Strict' })
    }
    return c.redirect('/')
  })
  shop.post('/sign-out', (c) => (deleteCookie(c, 'customer'), c.redirect('/')))

  shop.post('/token', async (c) => {
    const name = getCookie(c, 'customer')
    if (!name) return c.body(null, 401)
    const issued = await runlore.users.createToken(name, { agents: [AGENT], context: { name } })
    return c.json({ ...issued, name, url, agent: AGENT, chatId: CHAT })
  })

  // And your staff's goes in front of these.
  shop.get('/desk', async (c) => {
    const [sessions, approvals] = await Promise.all([
      runlore.sessions.list({ limit: 20 }),
      runlore.approvals.list({ status: 'pending' }),
    ])
    const chats = sessions.data.map(async ({ id: sessionId, userId, answeredBy }) => {
      const { data } = await runlore.sessions.messages({ userId, sessionId }, { last: 10 })
      return { userId, answeredBy, messages: data }
    })
    return c.json({ chats: await Promise.all(chats), approvals: approvals.data })
  })
  shop.post('/desk/approvals/:id', async (c) => {
    const { approved } = await c.req.json<{ approved: boolean }>()
    return c.json(
      await runlore.approvals.answer(c.req.param('id'), { approved, decidedBy: 'Maria' }),
    )
  })

  const chatOf = (userId: string) => ({ userId, sessionId: CHAT })
  shop.post('/desk/chats/:user/reply', async (c) => {
    const { content } = await c.req.json<{ content: string }>()
    const messages = [{ role: 'assistant' as const, author: 'Maria', content }]
    return c.json(await runlore.sessions.record(chatOf(c.req.param('user')), { messages }))
  })
  shop.post('/desk/chats/:user/answered-by', async (c) => {
    const { answeredBy } = await c.req.json<{ answeredBy: 'agent' | 'human' }>()
    return c.json(await runlore.sessions.change(chatOf(c.req.param('user')), { answeredBy }))
  })
  // A real one would have a `runAt` of tomorrow.
  shop.post('/desk/chats/:user/follow-up', async (c) => {
    const name = c.req.param('user')
    const input = 'Ask the customer whether there is anything else.'
    const run = { agent: AGENT, ...chatOf(name), context: { name }, input }
    return c.json(await runlore.runs.create({ ...run, inputRole: 'system' }))
  })
  return shop
}
