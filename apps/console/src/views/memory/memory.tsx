import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { toSearch, useLive, useParams } from '../../data.ts'
import { plural } from '../../format.ts'
import { Choice, Field, submitted } from '../../ui/controls.tsx'
import { Card, Empty, Loaded, Page } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { Erase } from './erase.tsx'
import { Facts } from './facts.tsx'
import { Search } from './search.tsx'
import { Episodes, Reports } from './summaries.tsx'

const TABS: [string, string][] = [
  ['facts', 'Facts'],
  ['search', 'Search'],
  ['episodes', 'Episodes'],
  ['reports', 'Nightly reports'],
]
const VIEWS = new Map([
  ['facts', Facts],
  ['search', Search],
  ['episodes', Episodes],
  ['reports', Reports],
])

export function Memory(): ReactNode {
  const [{ user, tab = 'facts' }, setParams] = useParams()
  if (!user) return <Users />
  const View = VIEWS.get(tab) ?? Facts
  const actions = (
    <>
      <Link href="/memory">All users</Link>
      <Erase
        verb="Erase user"
        title={`Erase everything of ${user}`}
        act={(client, dryRun) => client.users.erase(user, { dryRun })}
        onDone={() => setParams({ user: undefined })}
      />
    </>
  )
  return (
    <Page title={`Memory of ${user}`} aside={actions}>
      <div className="row">
        <Choice
          label="Kind"
          options={TABS}
          value={tab}
          onChange={(value) => setParams({ tab: value, cursor: undefined })}
        />
        <Status userId={user} />
      </div>
      <View userId={user} />
    </Page>
  )
}

function Status({ userId }: { userId: string }): ReactNode {
  const { data } = useLive(
    ['memory status', userId],
    (client) => client.memory.status(userId),
    10_000,
  )
  if (!data) return null
  const dropped = Object.values(data.dropped).reduce((sum, each) => sum + each, 0)
  const notes = [
    data.awaitingExtraction > 0 && `${plural(data.awaitingExtraction, 'message')} to extract`,
    data.awaitingEmbedding > 0 && `${plural(data.awaitingEmbedding, 'item')} to embed`,
    data.failedExtraction > 0 && `${plural(data.failedExtraction, 'message')} in dead letters`,
    dropped > 0 && `${plural(dropped, 'statement')} dropped by the checks`,
  ]
  return <span className="muted">{notes.filter(Boolean).join(' · ')}</span>
}

function Users(): ReactNode {
  const [{ prefix, cursor }, setParams] = useParams()
  const users = useLive(
    ['users', prefix, cursor],
    (client) => client.users.list({ prefix, cursor, limit: 60 }),
    10_000,
  )
  return (
    <Page title="Memory">
      <form
        className="filters"
        onSubmit={submitted((fields) => setParams({ ...fields, cursor: undefined }))}
      >
        <Field label="User id begins with">
          <input name="prefix" defaultValue={prefix} />
        </Field>
        <button>Find</button>
      </form>
      <Card title="Users">
        <Loaded query={users}>
          {({ data, nextCursor }) => (
            <>
              {data.length === 0 && (
                <Empty>
                  {prefix ? (
                    'No user matches.'
                  ) : (
                    <>
                      No users yet. A run with a userId makes one: try{' '}
                      <Link href="/chat">Chat</Link>.
                    </>
                  )}
                </Empty>
              )}
              <div className="tiles">
                {data.map(({ id }) => (
                  <Link
                    key={id}
                    className="ticket"
                    href={`/memory?${toSearch({ user: id }).toString()}`}
                  >
                    {id}
                  </Link>
                ))}
              </div>
              <UrlPager next={nextCursor} />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  )
}
