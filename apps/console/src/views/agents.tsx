import type { Agent } from '@runlore/client'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { toSearch, useAction, useLive } from '../data.ts'
import { count, dollars, duration, NONE } from '../format.ts'
import { Card, Failure, Loaded, Page } from '../ui/layout.tsx'
import { Table } from '../ui/table.tsx'
import { Badge } from '../ui/values.tsx'

const REFRESH_MS = 15_000

const listed = (value: unknown): string =>
  [(value as string | string[] | undefined) ?? []].flat().join(', ')
const origin = ({ source, version }: Pick<Agent, 'source' | 'version'>): string =>
  source === 'config' ? 'config' : `API, version ${version}`

export function Agents(): ReactNode {
  const agents = useLive(['agents'], (client) => client.agents.list({ limit: 1000 }), REFRESH_MS)
  const tools = useLive(['tools'], (client) => client.tools.list({ limit: 1000 }), REFRESH_MS)
  const usage = useLive(
    ['usage', 'agents'],
    (client) =>
      client.usage({
        groupBy: ['agent'],
        since: new Date(Date.now() - 7 * 86_400_000).toISOString(),
        limit: 1000,
      }),
    REFRESH_MS,
  )
  const toggle = useAction((client, { name, paused }: Agent) =>
    client.agents[paused ? 'resume' : 'pause'](name),
  )
  const usedBy = (name: string) => usage.data?.data.find(({ agent }) => agent === name)

  return (
    <Page
      title="Agents and tools"
      aside={<span className="muted">Figures are of the last 7 days</span>}
    >
      <Card title="Agents">
        <Failure error={toggle.error} />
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
                  cell: ({ name, paused }) => (
                    <>
                      <Link href={`/runs?${toSearch({ agent: name }).toString()}`}>{name}</Link>{' '}
                      {paused === true && <Badge of="paused" />}
                    </>
                  ),
                },
                {
                  title: 'Model',
                  cell: ({ model, source }) =>
                    listed(model) || (
                      <span className="muted">{source === 'api' ? 'the default' : 'none set'}</span>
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
                  cell: ({ name }) => count(usedBy(name)?.calls ?? 0),
                },
                { title: 'Cost', kind: 'end', cell: ({ name }) => dollars(usedBy(name)?.costUsd) },
                {
                  title: 'Actions',
                  kind: 'end',
                  cell: (agent) => (
                    <button
                      onClick={() => toggle.mutate(agent)}
                      aria-label={`${agent['paused'] ? 'Resume' : 'Pause'} ${agent.name}`}
                    >
                      {agent['paused'] ? 'Resume' : 'Pause'}
                    </button>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
      <Card title="Tools">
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
