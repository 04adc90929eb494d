// The tool turn with streaming, sessions and memory, over HTTP to a model server in this process.
import { startModelServer } from '@runlore/testing'
import { idleLatency, medianOfRounds, rateOf, untilDrained, untilRunsEnd } from './load.ts'
import { heading, report, type Rig, withRig } from './rig.ts'
import { TURN } from './tool-turn.ts'

export async function main(): Promise<void> {
  heading('Tool turn with streaming and memory')
  await withRig(measureWhole)
}

async function measureWhole(rig: Rig): Promise<void> {
  const model = await startModelServer(({ schemaName, toolResults }) => {
    model.requests.length = 0
    if (schemaName === 'facts') return { text: '{"facts": []}' }
    if (toolResults.length > 0)
      return { text: 'It is 4 degrees and raining in Oslo, so take a coat.' }
    return { toolCalls: [{ name: 'weather', input: { city: 'Oslo' } }] }
  })
  try {
    const { api } = await rig.runlore('start', { ...model.env, RUNLORE_MODEL: 'compatible:chat' })
    const body = (index: number): object => ({
      ...TURN,
      agent: 'whole',
      userId: `user-${index % 200}`,
    })
    const drained = (): Promise<void> => untilDrained(rig.sql)
    await rateOf(api, 200, body, drained)
    const rate = await medianOfRounds(() => rateOf(api, 400, body, drained))
    await untilRunsEnd(rig.sql)
    report('Runs a second', rate.toFixed(0))
    report('Idle latency', `${(await idleLatency(api, body)).toFixed(1)} ms`)
    await drained()
  } finally {
    await model.close()
  }
}
