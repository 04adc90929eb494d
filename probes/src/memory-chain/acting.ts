import type { ConfigInput, Event, Page, Run } from '@runlore/contracts'
import type { Link } from './links.ts'
import { expect, type Subject } from './subject.ts'

const model = { model: 'probe:actor', stream: false }

export const ACTING = {
  agents: {
    'probe-adder': { ...model, tools: ['probe_add'] },
    'probe-router': { ...model, routes: { chat: 'probe', sum: 'probe-adder' } },
  },
  tools: {
    probe_add: {
      inputSchema: { type: 'object', required: ['a', 'b'] },
      execute(input: unknown): string {
        const { a, b } = input as { a: number; b: number }
        return `The sum is ${a + b}`
      },
    },
  },
} satisfies ConfigInput

/** These runs have no user, so they leave memory as it is. */
export function actingLinks(subject: Subject): Link[] {
  async function ask(agent: string): Promise<Run> {
    const path = `/runs?wait=${subject.patienceSeconds}`
    const run = await subject.call<Run>('POST', path, { agent, input: 'What is 40 + 2?' })
    expect(run.status === 'succeeded', `the run is ${run.status}. ${run.error?.message ?? ''}`)
    return run
  }

  return [
    [
      'a tool is called, and its result reaches the model and the log',
      async () => {
        const run = await ask('probe-adder')
        expect(JSON.stringify(run.output).includes('is 42'), 'the model was not sent the result')
        const { data } = await subject.call<Page<Event>>('GET', `/runs/${run.id}/events`)
        const results = data.filter(({ type }) => type === 'tool.completed')
        expect(results.length === 1, `the log has ${results.length} results`)
        expect(JSON.stringify(results[0]?.content).includes('is 42'), 'the log lacks the result')
      },
    ],
    [
      'an intent is routed to its agent',
      async () => {
        const run = await ask('probe-router')
        expect(run.agent === 'probe-adder', `the run ended with the agent "${run.agent}"`)
        expect(JSON.stringify(run.output).includes('is 42'), 'that agent did not answer')
      },
    ],
  ]
}
