// The staff's page. It talks only to the shop's server, which has the API key.
import { type ReactNode, useEffect, useState } from 'react'
import type { Approval, Message } from 'runlore/client'

interface Work {
  approvals: Approval[]
  chats: { userId: string; answeredBy: 'agent' | 'human'; messages: Message[] }[]
}

function wordsOf({ content }: Message): string {
  if (!Array.isArray(content)) return content ?? ''
  return content.map((part) => ('text' in part && part.type === 'text' ? part.text : '')).join('')
}

export function Desk(): ReactNode {
  const [work, setWork] = useState<Work>({ approvals: [], chats: [] })
  const [trouble, setTrouble] = useState('')

  async function refresh(): Promise<void> {
    const reply = await fetch('/api/desk')
    if (reply.ok) setWork(await reply.json())
  }
  useEffect(() => {
    const timer = setInterval(() => void refresh().catch(() => {}), 1000)
    return () => clearInterval(timer)
  }, [])

  function act(path: string, body: object = {}): void {
    const headers = { 'content-type': 'application/json' }
    fetch(`/api/desk/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
      .then((reply) => (setTrouble(reply.ok ? '' : 'That did not go through.'), refresh()))
      .catch(() => setTrouble('The shop cannot be reached.'))
  }

  return (
    <>
      <h1>Desk</h1>
      {trouble && <p role="alert">{trouble}</p>}
      {work.chats.length === 0 && <p>No customer has written yet.</p>}
      {work.chats
        .toSorted((a, b) => a.userId.localeCompare(b.userId))
        .map(({ userId, answeredBy, messages }) => {
          const chat = `chats/${encodeURIComponent(userId)}`
          const isOurs = answeredBy === 'human'
          return (
            <section key={userId} aria-label={userId}>
              <header>
                <h2>{userId}</h2>
                <button
                  onClick={() =>
                    act(`${chat}/answered-by`, { answeredBy: isOurs ? 'agent' : 'human' })
                  }
                >
                  {isOurs ? 'Hand back' : 'Take over'}
                </button>
                <button onClick={() => act(`${chat}/follow-up`)}>Follow up</button>
              </header>
              <ol>
                {messages
                  .filter((each) => each.role !== 'system' && wordsOf(each))
                  .map((message) => (
                    <li key={message.id} className={message.role}>
                      {wordsOf(message)}
                    </li>
                  ))}
              </ol>
              {work.approvals
                .filter((each) => each.userId === userId)
                .map(({ id, tool, input }) => (
                  <p key={id}>
                    {tool} {JSON.stringify(input)}{' '}
                    <button onClick={() => act(`approvals/${id}`, { approved: true })}>
                      Approve
                    </button>{' '}
                    <button onClick={() => act(`approvals/${id}`, { approved: false })}>
                      Decline
                    </button>
                  </p>
                ))}
              {isOurs && (
                <form action={(fields) => act(`${chat}/reply`, { content: fields.get('text') })}>
                  <input name="text" aria-label="Reply" required autoComplete="off" />
                  <button>Reply</button>
                </form>
              )}
            </section>
          )
        })}
    </>
  )
}
