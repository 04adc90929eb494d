// From Anthropic's Messages API reference, "Extended thinking", and @ai-sdk/anthropic's docs.
import { REASONING_SIGNATURE } from '../answer.ts'
import {
  allBlocks,
  type Block,
  blocksOf,
  type Body,
  prefixHashes,
  signatureAfter,
} from '../anthropic-body.ts'
import type { ModelRequest } from '../script.ts'
import { everySchema, objectSchemaFaults } from './schemas.ts'

const NAME = /^[a-zA-Z0-9_-]{1,64}$/
const PROPERTY = /^[a-zA-Z0-9_.-]{1,64}$/
const BINDS_THINKING = /^claude-(fable-5-[12]|opus-5-5|sonnet-5-5)/
const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp']

export function* anthropicObjections(request: ModelRequest): Iterable<string> {
  const body = request.body as unknown as Body
  yield* messageFaults(body)
  yield* thinkingFaults(body)
  if (allBlocks(body).filter((block) => block.cache_control).length > 4) {
    yield 'A maximum of 4 blocks with cache_control may be provided.'
  }
  for (const { name, input_schema: schema } of body.tools ?? []) {
    if (!NAME.test(name)) yield `tools: the name should match pattern ${NAME.source}`
    for (const fault of objectSchemaFaults(schema)) yield `tools: input_schema: ${fault}`
    const keys = everySchema(schema).flatMap((node) => Object.keys(node.properties ?? {}))
    if (!keys.every((key) => PROPERTY.test(key)))
      yield `tools: Property keys should match pattern ${PROPERTY.source}`
  }
  const format = body.output_config?.format
  for (const fault of format ? objectSchemaFaults(format.schema) : [])
    yield `output_config: ${fault}`
}

function* messageFaults({ messages }: Body): Iterable<string> {
  const ids = messages
    .flatMap(blocksOf)
    .flatMap((block) => (block.type === 'tool_use' ? block.id : []))
  if (new Set(ids).size < ids.length) yield 'messages: `tool_use` ids must be unique'
  for (const [index, blocks] of messages.map(blocksOf).entries()) {
    if (blocks.length === 0) yield `messages.${index}: all messages must have non-empty content`
    if (blocks.at(-1)?.type === 'thinking')
      yield `messages.${index}: the final block cannot be thinking`
    const lastResult = blocks.findLastIndex(({ type }) => type === 'tool_result')
    if (blocks.slice(0, lastResult + 1).some(({ type }) => type !== 'tool_result')) {
      yield `messages.${index}: tool_result blocks must come first`
    }
    for (const fault of blocks.flatMap(blockFault)) yield `messages.${index}: ${fault}`
  }
  if (messages[0]?.role !== 'user') yield 'messages: the first message must use the "user" role'
  if (messages.at(-1)?.role !== 'user') yield 'The conversation must end with a user message.'
}

function blockFault(block: Block): string | string[] {
  switch (block.type) {
    case 'text':
      return block.text.trim() ? [] : 'text content blocks must be non-empty'
    case 'tool_use':
      if (!/^[a-zA-Z0-9_-]+$/.test(block.id))
        return 'tool_use.id should match pattern ^[a-zA-Z0-9_-]+$'
      if (!NAME.test(block.name)) return `tool_use.name should match pattern ${NAME.source}`
      return block.input?.constructor === Object
        ? []
        : 'tool_use.input should be a valid dictionary'
    case 'image':
      return IMAGE_TYPES.includes(block.source.media_type ?? 'image/png')
        ? []
        : 'unsupported image type'
    case 'thinking':
      if (block.cache_control) return 'thinking.cache_control: Extra inputs are not permitted'
      return block.signature.startsWith(REASONING_SIGNATURE)
        ? []
        : 'Invalid `signature` in `thinking` block'
    default:
      return []
  }
}

function* thinkingFaults(body: Body): Iterable<string> {
  const { model, messages, thinking } = body
  if (BINDS_THINKING.test(model)) {
    const hashes = prefixHashes(body)
    for (const [index, block] of (allBlocks(body) as Block[]).entries()) {
      if (block.type === 'thinking' && block.signature !== signatureAfter(hashes[index])) {
        yield 'Invalid `signature` in `thinking` block. The block is bound to a different conversation.'
      }
    }
  }
  const asked = messages.findLastIndex(
    (message) => message.role === 'user' && blocksOf(message)[0]?.type !== 'tool_result',
  )
  const opening = messages[asked + 1]
  if (thinking?.type === 'enabled' && opening && blocksOf(opening)[0]?.type !== 'thinking') {
    yield 'When `thinking` is enabled, a final `assistant` message must start with a thinking block.'
  }
}
