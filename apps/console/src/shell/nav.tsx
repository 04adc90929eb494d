import type { ReactNode } from 'react'
import { Link, useLocation } from 'wouter'
import { useLive } from '../data.ts'
import { useOperator } from '../operator.ts'

export function Nav(): ReactNode {
  const { admin } = useOperator()
  const { data: counts } = useLive(
    ['nav'],
    async (client) => ({
      approvals: (await client.approvals.list({ status: 'pending' })).data.length,
      inbox: (await client.sessions.list({ answeredBy: 'human', limit: 1 })).total,
      dead: admin ? (await client.outbox.stats()).dead : 0,
    }),
    5000,
  )
  return (
    <nav aria-label="Views">
      <NavLink href="/" label="Overview" />
      <NavLink href="/runs" label="Runs" />
      <NavLink href="/approvals" label="Approvals" badge={counts?.approvals} />
      <NavLink href="/inbox" label="Inbox" badge={counts?.inbox} />
      <NavLink href="/chat" label="Chat" />
      <NavLink href="/memory" label="Memory" />
      <NavLink href="/knowledge" label="Knowledge" />
      <NavLink href="/schedules" label="Schedules" />
      <NavLink href="/outbox" label="Outbox" badge={counts?.dead} alarming />
      <NavLink href="/cost" label="Cost" />
      <NavLink href="/agents" label="Agents" />
      <NavLink href="/evals" label="Evals" />
    </nav>
  )
}

interface LinkProps {
  href: string
  label: string
  badge?: number | undefined
  alarming?: boolean
}

function NavLink({ href, label, badge = 0, alarming }: LinkProps): ReactNode {
  const [path] = useLocation()
  const isCurrent = href === '/' ? path === href : path.startsWith(href)
  return (
    <Link href={href} aria-current={isCurrent ? 'page' : undefined}>
      {label}{' '}
      {badge > 0 && (
        <span className={alarming ? 'count alarming' : 'count'}>{badge > 99 ? '99+' : badge}</span>
      )}
    </Link>
  )
}
