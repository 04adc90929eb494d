import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useLive } from '../../data.ts'
import { plural, spelt } from '../../format.ts'
import { Choice, Field, submitted } from '../../ui/controls.tsx'
import { Card, Empty, Loaded, Page } from '../../ui/layout.tsx'
import { UrlPager } from '../../ui/table.tsx'
import { goTo, href, setParams, useParams } from '../../url.ts'
import { SessionList } from '../chat/session-list.tsx'
import { Erase } from '../erasure/erase.tsx'
import { findUsers } from '../typed-ids.ts'
import { Facts } from './facts.tsx'
import { Search } from './search.tsx'
import { Episodes, Reports } from './summaries.tsx'

const TABS: [string, string][] = [
  ['facts', 'Facts'],
  ['sessions', 'Sessions'],
  ['search', 'Search'],
  ['episodes', 'Episodes'],
  ['reports', 'Nightly reports'],
]
const VIEWS = new Map([
  ['facts', Facts],
  ['sessions', Sessions],
  ['search', Search],
  ['episodes', Episodes],
  ['reports', Reports],
])

export function Memory(): ReactNode {
  const { user, tab = 'facts' } = useParams()
  if (!user) return <Users />
  const View = VIEWS.get(tab) ?? Facts
  const actions = (
    <>
      <Link href="/memory">All users</Link>
      <Link href={href('/runs', { userId: user })}>Their runs</Link>
      <Erase
        verb="Erase user"
        title={`Erase everything of ${spelt(user)}`}
        erase={(client, options) => client.users.erase(user, options)}
        onDone={() => goTo('/memory')}
      />
    </>
  )
  return (
    <Page title={`Memory of ${spelt(user)}`} aside={actions}>
      <div className="row">
        <Choice
          label="Kind"
          options={TABS}
          value={tab}
          onChange={(value) => setParams({ tab: value, cursor: undefined })}
        />
        <Status userId={user} />
      </div>
      <View key={user} userId={user} />
    </Page>
  )
}

function Sessions({ userId }: { userId: string }): ReactNode {
  return (
    <div className="card">
      <SessionList userId={userId} limit={25} empty="This user has no sessions." />
    </div>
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
  const { prefix = '', cursor } = useParams()
  const users = useLive(
    ['users', prefix, cursor],
    (client) => findUsers(client, prefix, cursor),
    10_000,
  )
  return (
    <Page title="Memory">
      <form
        className="filters"
        onSubmit={submitted((fields) => setParams({ ...fields, cursor: undefined }))}
      >
        <Field label="User id begins with">
          <input key={prefix} name="prefix" defaultValue={prefix} />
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
                  <Link key={id} className="ticket" href={href('/memory', { user: id })}>
                    {spelt(id)}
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
