import type { Fragment, Queryable } from '@runlore/log'

/** A Source, as JSON, for the readable event `message` in the stream `session`. */
export function sourceJson(sql: Queryable, quote: Fragment = sql`null`): Fragment {
  return sql`json_build_object(
    'sessionId', session.session_name,
    'messageId', coalesce(
      case when message.data ? 'key' then message.content->>'id' end, message.id::text
    ),
    'quote', ${quote}
  )`
}
