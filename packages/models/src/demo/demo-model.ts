import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4GenerateResult,
  LanguageModelV4StreamPart,
  LanguageModelV4Text,
  LanguageModelV4ToolCall,
} from '@ai-sdk/provider'
import { chat } from './chat.ts'
import { summariseEpisode } from './episode.ts'
import { extractFacts } from './facts.ts'
import { readTurn } from './turn.ts'

type Said = LanguageModelV4Text | LanguageModelV4ToolCall

/** A rule-based stand-in, so that runs and memory can be tried without a key. */
export const demoModel: LanguageModelV4 = {
  specificationVersion: 'v4',
  provider: 'demo',
  modelId: 'rules',
  supportedUrls: {},

  async doGenerate(options) {
    const said = respond(options)
    return { content: [said], ...ending(said), warnings: [] }
  },

  async doStream(options) {
    const said = respond(options)
    const stream = new ReadableStream<LanguageModelV4StreamPart>({
      start(controller) {
        for (const part of streamParts(said)) controller.enqueue(part)
        controller.enqueue({ type: 'finish', ...ending(said) })
        controller.close()
      },
    })
    return { stream }
  },
}

function respond({
  prompt,
  tools = [],
  toolChoice,
  responseFormat,
}: LanguageModelV4CallOptions): Said {
  const turn = readTurn(prompt)
  const schemaName = responseFormat?.type === 'json' ? responseFormat.name : undefined
  if (schemaName === 'facts' || schemaName === 'episode') {
    const work = schemaName === 'facts' ? extractFacts : summariseEpisode
    return { type: 'text', text: JSON.stringify(work(JSON.parse(turn.words))) }
  }
  const offered = tools.filter((tool) => tool.type === 'function')
  return chat(turn, toolChoice?.type === 'none' ? [] : offered)
}

function streamParts(said: Said): LanguageModelV4StreamPart[] {
  if (said.type === 'tool-call') return [said]
  const id = 'text'
  const words = said.text.split(/(?<= )/)
  return [
    { type: 'text-start', id },
    ...words.map((delta) => ({ type: 'text-delta' as const, id, delta })),
    { type: 'text-end', id },
  ]
}

/** Rules use no tokens. */
function ending(said: Said): Pick<LanguageModelV4GenerateResult, 'finishReason' | 'usage'> {
  const reason = said.type === 'tool-call' ? 'tool-calls' : 'stop'
  return {
    finishReason: { unified: reason, raw: reason },
    usage: {
      inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
      outputTokens: { total: 0, text: 0, reasoning: 0 },
    },
  }
}
