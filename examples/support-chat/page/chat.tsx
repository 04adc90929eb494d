// The customer's page. It talks to Runlore directly, with the customer's token.
import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport, type FileUIPart, type UIMessage } from 'ai'
import { type ReactNode, useEffect, useMemo, useState } from 'react'
import { followChat, prepareChatRequest } from 'runlore/client'
import type { Customer } from './sign-in.ts'

type Message = UIMessage<{ author?: string | null }>

const headersOf = async ({ token }: Customer): Promise<Record<string, string>> => ({
  Authorization: `Bearer ${await token()}`,
})

async function upload(customer: Customer, file: File): Promise<FileUIPart> {
  const reply = await fetch(`${customer.url}/v1/files?name=${encodeURIComponent(file.name)}`, {
    method: 'POST',
    headers: await headersOf(customer),
    body: file,
  })
  const { id, mediaType, detail } = await reply.json()
  if (!reply.ok) throw new Error(detail)
  return { type: 'file', url: `/v1/files/${id}/content`, mediaType, filename: file.name }
}

/** The address needs the token, so it cannot be a link's own. */
async function download(customer: Customer, { url, filename = 'file' }: FileUIPart): Promise<void> {
  const reply = await fetch(customer.url + url, { headers: await headersOf(customer) })
  if (!reply.ok) throw new Error('The file is no longer there.')
  const href = URL.createObjectURL(await reply.blob())
  Object.assign(document.createElement('a'), { href, download: filename }).click()
  URL.revokeObjectURL(href)
}

export function Chat({ customer }: { customer: Customer }): ReactNode {
  const { url, agent, chatId: id, token } = customer
  const transport = useMemo(
    () =>
      new DefaultChatTransport<Message>({
        api: `${url}/v1/chat/${agent}`,
        headers: () => headersOf(customer),
        prepareSendMessagesRequest: prepareChatRequest,
      }),
    [customer],
  )
  const { messages, setMessages, sendMessage, status, error } = useChat({
    id,
    transport,
    resume: true,
  })
  const [answeredBy, onAnsweredBy] = useState('agent')
  const [trouble, onError] = useState<Error>()
  // The history, and whatever is written elsewhere: a person's reply, an approved refund, a follow-up.
  useEffect(
    () => followChat({ url, agent, id, token, setMessages, onAnsweredBy, onError }),
    [customer],
  )

  async function send(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form)
    const file = fields.get('file') as File
    onError(undefined)
    const files = file.name ? [await upload(customer, file)] : []
    form.reset()
    await sendMessage({ text: fields.get('text') as string, files })
  }

  function show(part: Message['parts'][number]): ReactNode {
    if (part.type === 'text') return part.text
    if (part.type === 'file') {
      return (
        <button onClick={() => void download(customer, part).catch(onError)}>
          {part.filename}
        </button>
      )
    }
    if (part.type !== 'tool-refund') return null
    if (part.state === 'output-available') return <i>Refund approved</i>
    return (
      <i>
        {part.state.startsWith('output-')
          ? 'Refund declined'
          : 'A colleague is checking the refund'}
      </i>
    )
  }

  return (
    <>
      <header>
        <h1>Support for {customer.name}</h1>
        <form method="post" action="/api/sign-out">
          <button>Sign out</button>
        </form>
      </header>
      <ol aria-live="polite">
        {messages.map(({ id: key, role, metadata, parts }) => {
          const shown = parts.map(show).filter(Boolean)
          if (shown.length === 0) return null
          return (
            <li key={key} className={role}>
              {metadata?.author && <b>{metadata.author}</b>}
              {shown.map((each, index) => (
                <p key={index}>{each}</p>
              ))}
            </li>
          )
        })}
      </ol>
      {answeredBy === 'human' && <p role="status">A person is answering you.</p>}
      {(trouble ?? error) && <p role="alert">{(trouble ?? error)?.message}</p>}
      <form
        onSubmit={(event) => {
          event.preventDefault()
          send(event.currentTarget).catch(onError)
        }}
      >
        <input name="text" aria-label="Message" required autoComplete="off" />
        <button disabled={status === 'submitted' || status === 'streaming'}>Send</button>
        <input name="file" aria-label="Attachment" type="file" />
      </form>
    </>
  )
}
