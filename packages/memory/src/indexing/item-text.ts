import { type Event, NOTE, textOf } from '@runlore/contracts'
import { contentOf } from '@runlore/sessions'

export type ItemEvent = Event<
  | 'run.accepted'
  | 'run.steered'
  | 'model.completed'
  | 'tool.completed'
  | 'message.recorded'
  | 'memory.stated'
  | 'memory.summarized'
  | 'passage.stored'
>

/** What an item is found by. A fact's quote is left out: it may also say something since erased. */
export function itemText(event: ItemEvent): string {
  if (!event.content) return ''
  if (event.type === 'memory.summarized') return `${event.content.title}\n${event.content.summary}`
  if (event.type === 'passage.stored') {
    const { title = '', heading = '', text } = event.content
    const parts = [heading.startsWith(title) || text === title ? '' : title, heading, text]
    return parts.filter(Boolean).join('\n')
  }
  if (event.type !== 'memory.stated') return textOf(contentOf(event))
  if (event.data.key === NOTE) return event.content.value
  const topic = event.data.key.replace(/^.*:/, '').replace(/[_.-]/g, ' ')
  return `${topic}: ${event.content.value}`
}

export function authorOf(event: ItemEvent): string | undefined {
  return event.type === 'message.recorded' ? event.content?.author : undefined
}
