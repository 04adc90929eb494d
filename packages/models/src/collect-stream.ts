import type {
  LanguageModelV4Content,
  LanguageModelV4Reasoning,
  LanguageModelV4StreamPart,
  LanguageModelV4Text,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider'
import { AFTER_COMMENTARY, isCommentary } from './boundary/commentary.ts'
import type { CallIds } from './call-ids.ts'
import { BrokenReply } from './provider-error.ts'
import { toUsage, type ProviderReply } from './reply.ts'

export type DeltaKind = 'text' | 'reasoning' | 'tool-input'

/** A piece of a tool's input names its call, by the id that the reply will have for it. */
export type OnDelta = (kind: DeltaKind, text: string, call?: { id: string; name: string }) => void

export interface StreamListener {
  signal: AbortSignal
  ids: CallIds
  onDelta: OnDelta
  /** Called for every part, also for those that show nothing. */
  onPart(): void
}

type Block = LanguageModelV4Text | LanguageModelV4Reasoning
type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>

/** Reads a stream into the reply a plain call would give. Throws BrokenReply unless it finishes. */
export async function collectStream(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  listener: StreamListener,
): Promise<ProviderReply> {
  const { signal } = listener
  const reader = stream.getReader()
  const cancel = (): void => void reader.cancel().catch(() => {})
  const { content, add, hasBegun } = createAssembler(listener)
  let finish: Finish | undefined
  signal.addEventListener('abort', cancel, { once: true })
  try {
    signal.throwIfAborted()
    for (;;) {
      const { done, value: part } = await reader.read()
      signal.throwIfAborted()
      if (done) break
      listener.onPart()
      if (part.type === 'error') throw part.error
      if (part.type === 'finish') finish = part
      else add(part)
    }
    // Providers make up a finish of this kind when the connection ends without one.
    if (!finish || (finish.finishReason.unified === 'other' && !finish.finishReason.raw)) {
      throw new Error('the stream ended without a finish reason')
    }
    return { content, finishReason: finish.finishReason, usage: finish.usage }
  } catch (error) {
    cancel()
    throw new BrokenReply(error, finish && toUsage(finish.usage), hasBegun())
  } finally {
    signal.removeEventListener('abort', cancel)
  }
}

function createAssembler(listener: StreamListener) {
  const content: LanguageModelV4Content[] = []
  const open = new Map<string, Block>()
  const calls = new Map<string, { id: string; name: string }>()

  function add(part: LanguageModelV4StreamPart): void {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = part.type.startsWith('text') ? 'text' : 'reasoning'
        const key = `${type}:${part.id}`
        let block = open.get(key)
        if (!block) {
          block = { type, text: '' } as Block
          open.set(key, block)
          content.push(block)
        }
        if (part.providerMetadata) mergeMetadata(block, part.providerMetadata)
        if (part.type.endsWith('end')) open.delete(key)
        const endsCommentary = part.type === 'text-end' && isCommentary(block.providerMetadata)
        const delta = 'delta' in part ? part.delta : endsCommentary && AFTER_COMMENTARY
        if (delta) {
          block.text += delta
          listener.onDelta(type, delta)
        }
        return
      }
      case 'tool-input-start':
        if (part.providerExecuted) return
        calls.set(part.id, { id: listener.ids.begin(part.id), name: part.toolName })
        return
      case 'tool-input-delta': {
        const call = calls.get(part.id)
        if (call && part.delta) listener.onDelta('tool-input', part.delta, call)
        return
      }
      case 'tool-call':
      case 'tool-result':
      case 'file':
      case 'reasoning-file':
      case 'custom':
        content.push(part)
    }
  }
  return { content, add, hasBegun: () => content.length + calls.size > 0 }
}

/** A signature can come with the start of a block, any delta or the end. */
function mergeMetadata(block: Block, metadata: SharedV4ProviderMetadata): void {
  const merged = (block.providerMetadata ??= {})
  for (const [provider, values] of Object.entries(metadata)) {
    merged[provider] = { ...merged[provider], ...values }
  }
}
