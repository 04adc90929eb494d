import { expect, test } from 'vitest'
import { type ChatMessage, withMessage } from './chat-messages.ts'

const START = { type: 'step-start' }
const call = (state: string) => ({ type: 'tool-refund', toolCallId: 'c', state })

function merged(held: ChatMessage['parts'], sent: ChatMessage['parts']) {
  return withMessage([{ id: 'r', parts: held }], { id: 'r', parts: sent }, new Map())[0]?.parts
}

test('an update does not take back a step that is being streamed', () => {
  const ahead = [START, call('output-available'), START, { type: 'text', state: 'streaming' }]
  expect(merged(ahead, ahead.slice(0, 2))).toEqual(ahead)
})

test.for([
  ['approval-responded', 'approval-requested', 'approval-responded'],
  ['output-available', 'input-available', 'output-available'],
  ['approval-responded', 'input-available', 'input-available'],
  ['approval-requested', 'output-denied', 'output-denied'],
] as const)('a call that is %s on the page and %s on the server is %s', ([held, sent, shown]) => {
  expect(merged([call(held)], [call(sent)])).toEqual([call(shown)])
})
