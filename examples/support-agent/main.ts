// A refund that waits for an approval, and a later session that remembers the customer.
// In this folder, with RUNLORE_MODEL and RUNLORE_API_KEY set: `runlore start`, then `node main.ts`.
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from 'runlore/client'

const runlore = createClient({
  url: process.env.RUNLORE_URL,
  apiKey: process.env.RUNLORE_API_KEY ?? '',
})
const customer = { agent: 'support', userId: 'ada' }

let run = await runlore.runs.run({
  ...customer,
  input: 'I live in Oslo. Please refund order 1042.',
})
while (run.waitingFor === 'approval') {
  for await (const approval of runlore.approvals.list({ runId: run.id, status: 'pending' })) {
    console.log('Approving', approval.tool, approval.input)
    await runlore.approvals.answer(approval.id, { approved: true, decidedBy: 'the example' })
  }
  run = await runlore.runs.wait(run.id)
}
console.log(run.output ?? run.error?.message)

// Facts are extracted a moment after the run has ended.
while ((await runlore.memory.status('ada')).awaitingExtraction > 0) await sleep(200)
const later = await runlore.runs.run({
  ...customer,
  input: 'Which of your shops is nearest to me?',
})
console.log(later.output ?? later.error?.message)
