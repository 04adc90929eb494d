import type {
  LanguageModelV4CustomPart,
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4ReasoningFilePart,
  LanguageModelV4ReasoningPart,
  LanguageModelV4TextPart,
  LanguageModelV4ToolCallPart,
  LanguageModelV4ToolResultPart,
  SharedV4FileDataData,
  SharedV4FileDataUrl,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider'

export type StoredFileData = { type: 'url'; url: string } | { type: 'data'; data: string }

/** A part of a message in the provider specification, in a form that survives JSON. */
export type StoredPart =
  | LanguageModelV4TextPart
  | LanguageModelV4ReasoningPart
  | LanguageModelV4CustomPart
  | LanguageModelV4ToolCallPart
  | LanguageModelV4ToolResultPart
  | (Omit<LanguageModelV4FilePart, 'data'> & { data: StoredFileData })
  | (Omit<LanguageModelV4ReasoningFilePart, 'data'> & { data: StoredFileData })

export type StoredMessage = (
  | { role: 'system'; content: string }
  | { role: 'user' | 'assistant' | 'tool'; content: StoredPart[] }
) & {
  providerOptions?: SharedV4ProviderOptions
  /** The prompt up to and with this message is, or was, the start of another turn's prompt. */
  cachePoint?: true
}

type FileData = SharedV4FileDataData | SharedV4FileDataUrl

export function storeFileData(file: FileData): StoredFileData {
  if (file.type === 'url') return { type: 'url', url: String(file.url) }
  const { data } = file
  return {
    type: 'data',
    data: typeof data === 'string' ? data : Buffer.from(data).toString('base64'),
  }
}

export function revivePrompt(prompt: StoredMessage[]): LanguageModelV4Prompt {
  return prompt.map(({ cachePoint: _, ...message }) => {
    if (message.role === 'system') return message
    return { ...message, content: message.content.map(revivePart) } as LanguageModelV4Message
  })
}

function revivePart(part: StoredPart): object {
  if (part.type === 'file' || part.type === 'reasoning-file') {
    return { ...part, data: reviveFileData(part.data) }
  }
  if (part.type !== 'tool-result' || part.output.type !== 'content') return part
  const value = part.output.value.map((item) =>
    item.type === 'file' && item.data.type === 'url'
      ? { ...item, data: reviveFileData(storeFileData(item.data)) }
      : item,
  )
  return { ...part, output: { ...part.output, value } }
}

function reviveFileData(file: StoredFileData): FileData {
  if (file.type !== 'url') return file
  const url = new URL(file.url)
  return { type: 'url', url, ...(url.href !== file.url && { originalUrl: file.url }) }
}
