import type { Payer } from '@runlore/usage'
import type { StepContext } from './step.ts'

/** Whom this run's model calls are for. A child's count against the budgets of the runs above it. */
export async function payerOf({ run, agent, services }: StepContext): Promise<Payer> {
  const { delivery } = run
  const { app, userId, data, content } = delivery.event
  const { ancestors = [] } = data
  const above =
    ancestors.length > 0 && delivery.generation > 0
      ? await delivery.read(
          () =>
            services.log.sql<
              { agent: string }[]
            >`select agent from runlore.runs where id = any (${ancestors}::uuid[])`,
        )
      : []
  return {
    app,
    purpose: 'run',
    userId: userId ?? undefined,
    owner: userId === null ? undefined : delivery.streamId,
    inSession: userId !== null,
    run: run.id,
    rootRun: ancestors[0] ?? run.id,
    // A router's budget covers the run after it has been handed on.
    agents: [agent.name, data.agent, ...above.map((each) => each.agent)],
    metadata: content?.metadata,
    holder: { eventId: run.id, handler: delivery.handler, fence: delivery.attempt },
    generation: delivery.generation,
  }
}
