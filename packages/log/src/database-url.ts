/** Other clients' parameters. The driver would send them as settings, which Postgres refuses. */
const FOREIGN = new Set(
  [
    'pgbouncer schema connection_limit pool_timeout socket_timeout statement_cache_size sslaccept',
    'supa workaround currentschema uselibpqcompat fallback_application_name gssencmode',
    'keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout',
    'sslcompression sslsni load_balance_hosts',
    // We read times in one form.
    'datestyle timezone',
    // We know our own connections by their name.
    'application_name',
  ].flatMap((line) => line.split(' ')),
)

/** The URL as the driver needs it. It is no URL to Node if it lists several hosts. */
export function forDriver(url: string): string {
  const [address = '', ...query] = url.split('?')
  const parameters = new URLSearchParams(query.join('?'))
  for (const name of Array.from(parameters.keys())) {
    if (FOREIGN.has(name.toLowerCase())) parameters.delete(name)
  }
  if (parameters.get('sslmode') === 'no-verify') parameters.set('sslmode', 'require')

  // The driver takes a hot standby for `read-write`, and by default takes any of several hosts.
  const wanted = parameters.get('target_session_attrs')
  const hasSeveralHosts = address.slice(address.lastIndexOf('@') + 1).includes(',')
  if (wanted === 'read-write' || (wanted === null && hasSeveralHosts)) {
    parameters.set('target_session_attrs', 'primary')
  }
  return parameters.size > 0 ? `${address}?${String(parameters)}` : address
}

/** Prisma's users say so in the URL. */
export function namesPooler(url: string): boolean {
  return /[?&]pgbouncer=true(&|$)/i.test(url)
}
