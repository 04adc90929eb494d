const STARTS_WITH_LISTEN = /^\s*(?:un)?listen\b/i
const LISTEN_COMMAND =
  /(?:^|;)\s*(listen|unlisten)\b\s*(?:"((?:[^"]|"")+)"|([\p{L}_][\p{L}\d_$]*)|\*)/giu

/**
 * Applies the LISTEN and UNLISTEN commands in `sql` to `channels`, and says whether it found any.
 * Only text that begins with one is read, so these words inside a literal or a function are safe.
 */
export function applyListenCommands(sql: string, channels: Set<string>): boolean {
  if (!STARTS_WITH_LISTEN.test(sql)) return false
  for (const [, verb, quoted, bare] of sql.matchAll(LISTEN_COMMAND)) {
    const channel = quoted?.replaceAll('""', '"') ?? bare?.toLowerCase()
    if (verb?.toLowerCase() === 'listen') {
      if (channel !== undefined) channels.add(channel)
    } else if (channel === undefined) channels.clear()
    else channels.delete(channel)
  }
  return true
}

/** SQL that leaves the session listening to exactly these channels. */
export function listenOnlyTo(channels: string[]): string {
  const commands = channels.map((channel) => `listen "${channel.replaceAll('"', '""')}"`)
  return ['unlisten *', ...commands].join(';')
}
