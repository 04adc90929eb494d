import type { JsonObject } from '@runlore/client'
import type { ReactNode } from 'react'
import { useLive } from '../../data.ts'
import { plural } from '../../format.ts'
import { Disclosure, Facets, Loaded } from '../../ui/layout.tsx'
import { Badge, Data, Text } from '../../ui/values.tsx'

export function StepPrompt({ runId, step }: { runId: string; step: number }): ReactNode {
  const prompt = useLive(
    ['prompt', runId, step],
    (client) => client.runs.prompt(runId, { step }),
    30_000,
  )
  return (
    <Loaded query={prompt}>
      {({ instructions, messages, tools }) => (
        <div className="stack nested">
          <p className="muted">
            As it was sent, before hooks, and without what has been erased since.
          </p>
          <div>
            <Badge of="instructions" />
            <Text code>{instructions || 'None.'}</Text>
          </div>
          {messages.map(({ role, content }, place) => (
            <div key={place}>
              <Badge of={role} />
              {content.map((part, index) => (
                <Part key={index} part={part} />
              ))}
            </div>
          ))}
          {tools.length > 0 && (
            <Disclosure summary={`${plural(tools.length, 'tool')} offered`}>
              {tools.map(({ name, description, inputSchema }) => (
                <Facets
                  key={name}
                  of={{
                    Tool: <code>{name}</code>,
                    Description: description,
                    Takes: <Data value={inputSchema} />,
                  }}
                />
              ))}
            </Disclosure>
          )}
        </div>
      )}
    </Loaded>
  )
}

function Part({ part }: { part: JsonObject }): ReactNode {
  const { type, text, filename, mediaType } = part
  if (type === 'text' && typeof text === 'string') return <Text code>{text}</Text>
  return (
    <Data
      value={
        type === 'file' || type === 'image' ? ({ type, filename, mediaType } as unknown) : part
      }
    />
  )
}
