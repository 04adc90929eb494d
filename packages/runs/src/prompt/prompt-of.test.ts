import type { Event, PromptInputs } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { compactedOf } from './compacted.ts'
import { planCompaction, promptTokens } from './fit.ts'
import { promptOf, type PromptSources } from './prompt-of.ts'

type Sketch = [type: string, data: object, content: object | null]

const task: Sketch = ['run.accepted', {}, { input: 'task' }]
const steer = (input: string): Sketch => ['run.steered', {}, { input }]
const answer = (step: number, upTo: number): Sketch => [
  'model.completed',
  { step, prompt: { upTo } },
  { parts: [{ type: 'text', text: `answer${step}` }] },
]
const asks = (step: number, upTo = 1): Sketch => [
  'model.completed',
  { step, prompt: { upTo } },
  { parts: [{ type: 'tool-call', toolCallId: `c${step}`, toolName: 'get', input: {} }] },
]
const gets = (step: number, output = `result${step}`): Sketch => [
  'tool.completed',
  { step, index: 0 },
  { output },
]
const summary = (through: number, text: string | null): Sketch => [
  'context.compacted',
  { stubbedThrough: through, summarizedThrough: through },
  text === null ? null : { summary: text },
]
const erased = ([type, data]: Sketch): Sketch => [type, data, null]

const eventsOf = (sketches: Sketch[]) =>
  sketches.map(
    ([type, data, content], at) =>
      ({ id: `e${at + 1}`, seq: at + 1, type, data, content }) as Event,
  )

function make(
  sketches: Sketch[],
  inputs: Partial<PromptInputs> = {},
  more: Partial<PromptSources> = {},
) {
  const sources = {
    template: '',
    state: {},
    tools: [],
    history: [],
    fileTurns: 2,
    recalled: new Map(),
    ...more,
  }
  return promptOf(eventsOf(sketches), { upTo: sketches.length, ...inputs }, sources)
}

const wordsOf = (prompt: object) =>
  JSON.stringify(prompt).match(/(?<=")(task|steer\d|answer\d|result\d|memory\d)|gist\d|no longer/g)

test.each<[string, Sketch[], string[]]>([
  ['a result follows its call', [task, asks(1), gets(1)], ['task', 'result1']],
  [
    'an input that came during a tool call follows the result',
    [task, asks(1), steer('steer1'), gets(1)],
    ['task', 'result1', 'steer1'],
  ],
  [
    'an input that came during a model call follows the reply',
    [task, steer('steer1'), answer(1, 1), answer(2, 3)],
    ['task', 'answer1', 'steer1', 'answer2'],
  ],
  [
    'a summary stands for its steps, but not for the inputs among them',
    [
      task,
      asks(1),
      gets(1),
      steer('steer1'),
      asks(2, 4),
      gets(2),
      asks(3, 6),
      gets(3),
      summary(2, 'gist1'),
    ],
    ['task', 'steer1', 'gist1', 'result3'],
  ],
  [
    'an erased summary gives way to the one before',
    [
      task,
      asks(1),
      gets(1),
      asks(2),
      gets(2),
      summary(1, 'gist1'),
      asks(3),
      gets(3),
      summary(2, null),
    ],
    ['task', 'gist1', 'result2', 'result3'],
  ],
  [
    'an erased step, result or input is left out',
    [task, erased(asks(1)), erased(gets(1)), asks(2), erased(gets(2)), erased(steer('steer1'))],
    ['task', 'no longer'],
  ],
  [
    'a call that was made again has its later result',
    [task, asks(1), gets(1), gets(1, 'result2')],
    ['task', 'result2'],
  ],
])('%s', (_, sketches, words) => {
  expect(wordsOf(make(sketches).messages)).toEqual(words)
})

test('later events do not change a prompt, and recalled items go with their input', () => {
  const run = [task, asks(1), gets(1), steer('steer1'), answer(2, 4), summary(1, 'gist1')]
  const recalled = new Map([
    ['e1', 'memory1'],
    ['e4', 'memory2'],
  ])
  const prompt = make(run, { upTo: 4 }, { recalled })
  expect(wordsOf(prompt)).toEqual(['memory1', 'task', 'result1', 'memory2', 'steer1'])
  expect(prompt.tools).toEqual([])
  expect(make(run).tools).toMatchObject([{ name: 'read_result' }])
})

function planFor(steps: number, resultChars: number, limit: number, taskChars = 4) {
  const made = Array.from({ length: steps }, (_, at) => [
    asks(at + 1),
    gets(at + 1, 'x'.repeat(resultChars)),
  ])
  const run: Sketch[] = [['run.accepted', {}, { input: 'x'.repeat(taskChars) }], ...made.flat()]
  const size = { tokens: promptTokens(make(run)), limit, tooMany: Infinity }
  const plan = planCompaction(size, compactedOf(eventsOf(run)))
  return plan && [plan.stubbedThrough, plan.summary?.through]
}

test.each<[string, Parameters<typeof planFor>, unknown]>([
  ['nothing under the limit', [9, 3000, 10_000], undefined],
  ['stubs for the oldest, down to a third of the room', [10, 3000, 10_000], [8, undefined]],
  ['a summary where stubs gain nothing', [70, 300, 10_000], [69, 58]],
  ['nothing for the newest step', [1, 90_000, 10_000], undefined],
  ['no summary where the newest step alone is too large', [3, 90_000, 10_000], [2, undefined]],
  ['room for steps beside a task that is past the limit', [3, 3000, 10_000, 60_000], undefined],
])('a compaction plans %s', (_, given, plan) => {
  expect(planFor(...given)).toEqual(plan)
})
