// Runs tonight's pipeline now, sees two reviews fail, and retries only those.
// In this folder, with RUNLORE_API_KEY set: `runlore start`, then `node main.ts`. It needs no model.
import { createClient } from 'runlore/client'
import { startCrm } from './crm.ts'

const runlore = createClient({
  url: process.env.RUNLORE_URL,
  apiKey: process.env.RUNLORE_API_KEY ?? '',
})
const crm = startCrm(new URL(process.env.CRM_URL ?? 'http://127.0.0.1:7412'))

const { id } = await runlore.schedules.trigger('nightly')
console.log((await runlore.runs.wait(id)).error?.message)
console.log(`Accounts fetched: ${crm.fetched.splice(0).length}. Reports: ${crm.reports.size}.`)

await runlore.runs.retry(id)
console.log('After the retry:', (await runlore.runs.wait(id)).output)
console.log(`Fetched again: ${crm.fetched.sort().join(', ')}. Reports: ${crm.reports.size}.`)
crm.server.close()
