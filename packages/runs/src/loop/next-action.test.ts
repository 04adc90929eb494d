import type { AgentDefinition, Event, WaitingFor } from '@runlore/contracts'
import { expect, test } from 'vitest'
import { advance, progressOf, timeLeftMs } from '../progress.ts'
import { nextAction } from './next-action.ts'

type Sketch = [type: string, data?: object, content?: object]

const agent = { name: 'a', maxSteps: 2, retryForSeconds: 5 } as AgentDefinition
const accepted: Sketch = ['run.accepted', { agent: 'a' }, { input: 'task' }]
const started: Sketch = ['run.started']
const resumed: Sketch = ['run.resumed']
const steered: Sketch = ['run.steered', {}, { input: 'more' }]
const routed: Sketch = ['run.routed', { agent: 'b' }]
const waiting = (waitingFor: WaitingFor): Sketch => ['run.waiting', { waitingFor }]
const answers = (data: object = {}): Sketch => [
  'model.completed',
  { toolCalls: 0, ...data },
  { parts: [{ type: 'text', text: 'Hi.' }] },
]
const asks = (toolCalls = 1): Sketch => [
  'model.completed',
  { toolCalls },
  { parts: Array.from({ length: toolCalls }, () => ({ type: 'tool-call', toolName: 'get' })) },
]
const fails = (data: object): Sketch => ['model.failed', { code: 'model_failed', ...data }]
const outage = fails({ retryable: true })
const calls = (data: object = {}): Sketch => ['tool.started', { index: 0, tool: 'get', ...data }]
const gets = (data: object = {}): Sketch => ['tool.completed', { index: 0, tool: 'get', ...data }]
const holds = (data: object = {}): Sketch => ['approval.requested', { index: 0, ...data }]
const times = (count: number, sketch: Sketch) => Array<Sketch>(count).fill(sketch)

/** One second apart. The id of each is its type. */
const eventsOf = (sketches: Sketch[]) =>
  [accepted, ...sketches].map(([type, data = {}, content = null], place) => {
    const at = new Date(place * 1000).toISOString()
    return { id: type, seq: place + 1, at, type, data, content } as Event
  })

const failure = (code: string) => ({ kind: 'finish', ending: { status: 'failed', code } })
const CALL_MODEL = { kind: 'callModel' }

const CASES: [string, Sketch[], object][] = [
  ['it has started', [], CALL_MODEL],
  ['the model answers', [answers()], { ending: { status: 'succeeded', output: 'Hi.' } }],
  ['an input joins after the answer', [answers(), steered], CALL_MODEL],
  ['an answer is rejected', [answers({ rejected: true })], CALL_MODEL],
  ['three answers are rejected', times(3, answers({ rejected: true })), failure('invalid_output')],
  ['the model asks for a tool', [asks()], { kind: 'startTools', calls: [{ state: 'requested' }] }],
  ['a call is announced', [asks(), calls()], { kind: 'runTools', calls: [{ state: 'started' }] }],
  [
    'its worker is lost during a call',
    [asks(), calls(), resumed],
    { kind: 'runTools', calls: [{ state: 'interrupted' }] },
  ],
  ['a call returns', [asks(), calls(), gets()], CALL_MODEL],
  ['a tool asks it to fail', [asks(2), gets({ failRun: true })], failure('tool_failed')],
  ['its steps are used up', [asks(), gets(), asks(), gets()], failure('max_steps')],
  ['a call is held', [asks(), holds()], { kind: 'wait', waitingFor: 'approval' }],
  [
    'a call is approved',
    [
      asks(),
      holds(),
      ['approval.resolved', { index: 0, approvalId: 'approval.requested', status: 'approved' }],
    ],
    { kind: 'startTools', calls: [{ state: 'approved' }] },
  ],
  ['a child has a call', [asks(), calls({ childRunId: 'c' })], { waitingFor: 'children' }],
  [
    'a child has one call and the client another',
    [asks(2), calls({ childRunId: 'c' }), calls({ index: 1, client: true })],
    { kind: 'wait', waitingFor: 'client', until: undefined },
  ],
  [
    'the client has less time than the approver',
    [asks(2), holds({ expiresAt: '2031' }), calls({ index: 1, client: true, expiresAt: '2030' })],
    { kind: 'wait', waitingFor: 'approval', until: '2030' },
  ],
  ['the model is away', [outage], { kind: 'waitForModel', failures: 1, atMostMs: 5000 }],
  ['that has been waited out', [outage, waiting('model'), resumed], CALL_MODEL],
  ['the model stays away', times(6, outage), failure('model_failed')],
  ['the model refuses', [fails({ retryable: false })], failure('model_failed')],
  ['the prompt is too long', [fails({ contextTooLong: true })], CALL_MODEL],
  ['three replies are of no use', times(3, fails({ badReply: true })), failure('model_failed')],
  ['it is routed', [routed], { kind: 'handOver' }],
  ['it is routed in a circle', times(6, routed), failure('no_route')],
  ['it is cancelled', [asks(), ['run.cancelled']], { kind: 'nothing' }],
  [
    'it is retried after a tool failed it',
    [asks(), gets({ failRun: true }), ['run.failed'], ['run.retried'], started],
    { kind: 'startTools', calls: [{ state: 'approved' }] },
  ],
]

test.for(CASES)('what a run does when %s', ([, sketches, expected]) => {
  expect(nextAction(progressOf(eventsOf([started, ...sketches])), agent)).toMatchObject(expected)
})

test.for(CASES)('a run resumed at any event stands where it would have: %s', ([, sketches]) => {
  const events = eventsOf([started, ...sketches])
  for (let count = 1; count < events.length; count++) {
    const before = progressOf(events.slice(0, count))
    expect(advance(before, events.slice(count))).toEqual(progressOf(events))
    expect(before).toEqual(progressOf(events.slice(0, count)))
  }
})

test.for<[WaitingFor, number]>([
  ['approval', 2],
  ['client', 2],
  ['children', 2],
  ['budget', 2],
  ['model', 2],
  ['worker', 3],
])('with one of its three seconds spent waiting for %s, a run has used %i', ([wait, seconds]) => {
  const progress = progressOf(eventsOf([started, waiting(wait), resumed]))
  expect(timeLeftMs(progress, 10, 4000)).toBe((10 - seconds) * 1000)
})
