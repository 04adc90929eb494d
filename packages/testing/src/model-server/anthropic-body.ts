import { hash } from 'node:crypto'
import { REASONING_SIGNATURE } from './answer.ts'
import type { Schema } from './objections/schemas.ts'
import type { TextContent } from './wire-format.ts'

export type Block = (
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: unknown }
  | { type: 'tool_result'; tool_use_id: string; content: TextContent }
  | { type: 'thinking'; signature: string }
  | { type: 'image' | 'document'; source: { media_type?: string } }
) & { cache_control?: object }

export interface Message {
  role: 'user' | 'assistant'
  content: string | Block[]
}

export interface Body {
  model: string
  stream?: boolean
  system?: Extract<Block, { type: 'text' }>[]
  messages: Message[]
  tools?: { name: string; input_schema: Schema; cache_control?: object }[]
  thinking?: { type?: string }
  output_config?: { format?: { schema: Schema } }
}

export function blocksOf({ content }: Message): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content
}

/** All that the model reads, in the order in which it is cached. */
export function allBlocks({
  tools = [],
  system = [],
  messages,
}: Body): { cache_control?: object }[] {
  const spoken = messages.flatMap((message) =>
    blocksOf(message).map((block) => ({ role: message.role, ...block })),
  )
  return [...tools, ...system, ...spoken]
}

/** For each count of blocks from none to all, a hash of that many. Cache marks are no part of it. */
export function prefixHashes(body: Body): string[] {
  const hashes = ['']
  for (const { cache_control: _, ...block } of allBlocks(body)) {
    hashes.push(hash('sha256', hashes.at(-1) + JSON.stringify(block), 'base64url'))
  }
  return hashes
}

export function signatureAfter(prefixHash: string | undefined): string {
  return `${REASONING_SIGNATURE}.${prefixHash}`
}
