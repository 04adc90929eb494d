import { knownBudgets, type Payer } from '@runlore/usage'
import type { StepContext } from './step.ts'

/** Whom this run's model calls are for. A child is under the budgets of the runs above it. */
export async function payerOf({ run, agent, services }: StepContext): Promise<Payer> {
  const { delivery } = run
  const { app, userId, data, content } = delivery.event
  const { ancestors = [] } = data
  const routed = run.events.flatMap((event) =>
    event.type === 'run.routed' ? event.data.agent : [],
  )
  const above =
    ancestors.length === 0
      ? []
      : await delivery.read(async () => {
          const { log } = services
          if ((await knownBudgets(log, app, delivery.generation)).length === 0) return []
          return log.sql<{ agent: string }[]>`
            select agent from runlore.agents_of(${ancestors}::uuid[])`
        })
  return {
    app,
    purpose: 'run',
    userId: userId ?? undefined,
    owner: userId === null ? undefined : delivery.streamId,
    inSession: userId !== null,
    run: run.id,
    rootRun: ancestors[0] ?? run.id,
    // A router's budget covers the run after it has been handed on.
    agents: [agent.name, data.agent, ...routed, ...above.map((each) => each.agent)],
    metadata: content?.metadata,
    holder: delivery.row,
    canPark: true,
    proceeds: run.resumption && (() => run.resume()),
    generation: delivery.generation,
  }
}
