import ipaddr from 'ipaddr.js'

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96')

/** Whether an IP address is an ordinary one on the internet. Every special range is refused. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const parsed = ipaddr.process(address)
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast'
  // An IPv6-only network reaches IPv4 hosts through this prefix.
  if (parsed.match(NAT64)) return isPublicAddress(parsed.toByteArray().slice(12).join('.'))
  return parsed.match(GLOBAL_IPV6) && parsed.range() === 'unicast'
}

/** A host that may be called although it is private. Without a port, on any. */
export interface AllowedHost {
  host: string
  port: string | undefined
}

/** Reads `host` or `host:port`. Undefined if the entry is anything else. */
export function parseAllowedHost(entry: string): AllowedHost | undefined {
  const text = ipaddr.IPv6.isValid(entry) ? `[${entry}]` : entry
  const [, host, port] = /^(\[[\da-f:.]+\]|[^\s/:@?#*\\]+)(?::(\d{1,5}))?$/i.exec(text) ?? []
  const url = host === undefined ? null : URL.parse(`http://${host}`)
  return url ? { host: bareHost(url.hostname), port } : undefined
}

export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$|\.$/g, '').toLowerCase()
}

export type Destination = Pick<URL, 'protocol' | 'hostname' | 'port'>

/** What can be said without a look-up. For `resolve`, the name's addresses decide. */
export function judgeDestination(
  { protocol, hostname, port }: Destination,
  allowed: AllowedHost[],
): 'allow' | 'refuse' | 'resolve' {
  const host = bareHost(hostname)
  const actualPort = port || (protocol === 'https:' ? '443' : '80')
  if (allowed.some((each) => each.host === host && (each.port ?? actualPort) === actualPort)) {
    return 'allow'
  }
  if (!ipaddr.isValid(host)) return 'resolve'
  return isPublicAddress(host) ? 'allow' : 'refuse'
}
