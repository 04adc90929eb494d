import type { FileInfo } from '@runlore/contracts'
import type { ModelRequest } from '@runlore/testing'
import type { World } from '../support/world.ts'

export const ANN = { userId: 'ann', sessionId: 's' }
export const SESSION = '/v1/users/ann/sessions/s'

type Node = Pick<World, 'call' | 'send' | 'sql'>

export async function upload(
  node: Node,
  body: string | Uint8Array,
  query: Record<string, string> = { userId: 'ann' },
  type = 'application/pdf',
): Promise<FileInfo> {
  const path = `/v1/files?${String(new URLSearchParams(query))}`
  const reply = await node.call('POST', path, { body, headers: { 'content-type': type } })
  if (reply.status !== 201) throw new Error(JSON.stringify(reply.body))
  return reply.body
}

export async function download(node: Node, { id }: { id: string }): Promise<Buffer> {
  return Buffer.from(await (await node.send('GET', `/v1/files/${id}/content`)).arrayBuffer())
}

export async function statusOf(node: Node, { id }: { id: string }): Promise<number> {
  return (await node.call('GET', `/v1/files/${id}/content`)).status
}

export async function storedBytes({ sql }: Node): Promise<number> {
  const [row] = await sql`select coalesce(sum(length(bytes)), 0) as sum from runlore.file_chunks`
  return row!['sum']
}

export const base64 = (text: string | Buffer) => Buffer.from(text).toString('base64')
export const named = ({ id }: { id: string }) => ({ type: 'file', fileId: id })
export const inline = (text: string, filename = 'a.pdf', mediaType = 'application/pdf') => ({
  type: 'file',
  data: base64(text),
  mediaType,
  filename,
})
export const sent = (request: ModelRequest | undefined) => JSON.stringify(request?.body)
