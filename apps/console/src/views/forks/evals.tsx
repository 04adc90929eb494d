import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { between, count, duration, shortId } from '../../format.ts'
import { Loaded, Page } from '../../ui/layout.tsx'
import { Table, UrlPager } from '../../ui/table.tsx'
import { Ago, Badge } from '../../ui/values.tsx'
import { useParams } from '../../url.ts'

export function Evals(): ReactNode {
  const { cursor } = useParams()
  const evals = useLive(
    ['evals', cursor],
    (client) => client.evals.list({ cursor, limit: 50 }),
    5000,
  )
  return (
    <Page title="Evals">
      <div className="card">
        <Loaded query={evals}>
          {({ data, nextCursor }) => (
            <>
              <Table
                label="Evals"
                rows={data}
                keyOf={({ id }) => id}
                empty={
                  <>
                    No evals. Try a config on past runs with <code>runlore eval --agent NAME</code>.
                  </>
                }
                columns={[
                  {
                    title: 'Eval',
                    cell: ({ id }) => (
                      <Link className="mono" href={`/evals/${id}`}>
                        {shortId(id)}
                      </Link>
                    ),
                  },
                  { title: 'Status', cell: ({ status }) => <Badge of={status} /> },
                  { title: 'Agent', kind: 'wide', cell: ({ agent }) => agent },
                  { title: 'Started', cell: ({ createdAt }) => <Ago time={createdAt} /> },
                  {
                    title: 'Took',
                    kind: 'end',
                    cell: ({ createdAt, finishedAt }) => duration(between(createdAt, finishedAt)),
                  },
                  { title: 'Runs', kind: 'end', cell: ({ total }) => count(total) },
                ]}
              />
              <UrlPager next={nextCursor} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  )
}
