import type { Agent } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useAction } from '../../actions/use-action.ts'
import { useLive } from '../../data.ts'
import { count, duration, NONE } from '../../format.ts'
import { useOperator } from '../../operator.ts'
import { Card, Loaded, Page } from '../../ui/layout.tsx'
import { Table } from '../../ui/table.tsx'
import { Badge } from '../../ui/values.tsx'
import { href } from '../../url.ts'
import { costOf, lastDays, Spend } from '../cost/spend.tsx'
import { Models } from './models.tsx'

const REFRESH_MS = 15_000

const listed = (value: unknown): string =>
  [(value as string | string[] | undefined) ?? []].flat().join(', ')
const origin = ({ source, version }: Pick<Agent, 'source' | 'version'>): string =>
  source === 'config' ? 'config' : `API, version ${version}`

export function Agents(): ReactNode {
  const agents = useLive(['agents'], (client) => client.agents.list({ limit: 1000 }), REFRESH_MS)
  const tools = useLive(['tools'], (client) => client.tools.list({ limit: 1000 }), REFRESH_MS)
  const { admin } = useOperator()
  const { since, label } = lastDays(7)
  const usage = useLive(
    ['usage', 'agents', since],
    (client) => client.usage({ groupBy: ['agent'], since, limit: 1000 }),
    REFRESH_MS,
  )
  const rows = usage.data?.data
  const usedBy = (name: string) => rows?.filter(({ agent }) => agent === name)
  const others =
    rows?.filter(({ agent }) => !agents.data?.data.some(({ name }) => name === agent)) ?? []

  return (
    <Page title="Agents, tools and models">
      <Card
        title="Agents"
        aside={
          rows && (
            <span>
              <span className="muted">{label}:</span> <Spend of={rows} />
            </span>
          )
        }
      >
        <Loaded query={agents}>
          {({ data }) => (
            <Table
              label="Agents"
              rows={data}
              keyOf={({ name }) => name}
              empty="No agents. Run “runlore init” for a starter config."
              columns={[
                {
                  title: 'Agent',
                  kind: 'wide',
                  cell: ({ name, paused }) => (
                    <>
                      <Link href={href('/runs', { agent: name })}>{name}</Link>{' '}
                      {paused === true && <Badge of="paused" />}
                    </>
                  ),
                },
                {
                  title: 'Model',
                  kind: 'wide',
                  cell: ({ model, source, kind }) =>
                    listed(model) || (
                      <span className="muted">
                        {kind === 'workflow'
                          ? 'a workflow'
                          : source === 'api'
                            ? 'the default'
                            : 'none set'}
                      </span>
                    ),
                },
                {
                  title: 'Tools and agents',
                  kind: 'wide',
                  cell: (agent) =>
                    listed(
                      [agent['tools'], agent['agents'], Object.values(agent['routes'] ?? {})]
                        .flat()
                        .filter(Boolean),
                    ) || NONE,
                },
                { title: 'Defined in', cell: origin },
                {
                  title: 'Model calls',
                  kind: 'end',
                  cell: ({ name }) => (rows ? count(usedBy(name)?.[0]?.calls ?? 0) : NONE),
                },
                {
                  title: 'Cost',
                  kind: 'end',
                  cell: ({ name }) => (rows ? <Spend of={usedBy(name) ?? []} /> : NONE),
                },
                {
                  title: 'Actions',
                  kind: 'end',
                  cell: (agent) => <PauseButtons agent={agent} disabled={!admin} />,
                },
              ]}
            />
          )}
        </Loaded>
        {agents.data && others.length > 0 && (
          <p className="muted footnote">
            The total includes {costOf(others)} that is of no agent listed here, such as embeddings.
          </p>
        )}
      </Card>
      {admin && <Models />}
      <Card title="Tools" aside={<span className="muted">The last 168 hours</span>}>
        <Loaded query={tools}>
          {({ data }) => (
            <Table
              label="Tools"
              rows={data}
              keyOf={({ name }) => name}
              empty="No tools. Define one in the config, or with PUT /v1/tools/NAME."
              columns={[
                {
                  title: 'Tool',
                  kind: 'wide',
                  cell: (tool) => (
                    <>
                      <code>{tool.name}</code>{' '}
                      {tool['needsApproval'] === true && <Badge of="pending">needs approval</Badge>}{' '}
                      {tool['enabled'] === false && <Badge of="disabled" />}
                    </>
                  ),
                },
                {
                  title: 'Kind',
                  cell: ({ kind, operations }) =>
                    operations.length > 1 ? `${kind}, ${operations.length} operations` : kind,
                },
                { title: 'Defined in', cell: origin },
                { title: 'Calls', kind: 'end', cell: ({ stats }) => count(stats.calls) },
                {
                  title: 'Errors',
                  kind: 'end',
                  cell: ({ stats }) => (
                    <span className={stats.errors > 0 ? 'bad' : undefined}>
                      {count(stats.errors)}
                    </span>
                  ),
                },
                { title: 'Median', kind: 'end', cell: ({ stats }) => duration(stats.p50Ms) },
                {
                  title: '95th percentile',
                  kind: 'end',
                  cell: ({ stats }) => duration(stats.p95Ms),
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  )
}

/** Two buttons, because a second click on a single one would undo the first. */
function PauseButtons({
  agent: { name, paused },
  disabled,
}: {
  agent: Agent
  disabled: boolean
}): ReactNode {
  const change = useAction(
    async (client, verb: 'pause' | 'resume') => {
      await client.agents[verb](name)
      return verb === 'pause'
        ? `${name} is paused: its new runs stay queued.`
        : `${name} is resumed.`
    },
    `${paused ? 'resume' : 'pause'} ${name}`,
  )
  return (
    <span className="buttons">
      <button
        className="guarded"
        aria-label={`Pause ${name}`}
        disabled={disabled || paused === true}
        onClick={() => change.start('pause')}
      >
        Pause
      </button>
      <button
        className="guarded"
        aria-label={`Resume ${name}`}
        disabled={disabled || paused !== true}
        onClick={() => change.start('resume')}
      >
        Resume
      </button>
    </span>
  )
}
