import {
  invalidField,
  nameSchema,
  notFound,
  type Page,
  type PageRequest,
  readCursor,
  toPage,
  type Webhook,
  type WebhookDefinition,
} from '@runlore/contracts'
import { draft, type Fragment, type Log } from '@runlore/log'
import { discardOpenRows } from '@runlore/outbox'
import type { Outbound } from '@runlore/tools'

/** Each webhook's rows have the handler "webhook.deliver:NAME". */
export const WEBHOOK_HANDLER = 'webhook.deliver'

export interface WebhookRef {
  app: string
  name: string
}

export async function putWebhook(
  { log, outbound }: { log: Log; outbound: Outbound },
  { app, name, by }: WebhookRef & { by: string },
  definition: WebhookDefinition,
): Promise<Webhook> {
  const { url, ...settings } = definition
  const refusal = outbound.refusal(url)
  if (refusal) throw invalidField('url', refusal)
  const events = [draft('webhook.defined', { name, ...settings, by }, { url })]
  const result = await log.commit({ stream: { app }, events })
  if (result.status === 'refused') throw notFound('app')
  return { name, ...definition, updatedAt: result.at }
}

/** Its deliveries that are waiting or dead are discarded with it. */
export async function deleteWebhook(
  log: Log,
  { app, name, by }: WebhookRef & { by: string },
): Promise<void> {
  await getWebhook(log, { app, name })
  await log.commit({ stream: { app }, events: [draft('webhook.deleted', { name, by }, null)] })
  await discardOpenRows(log, app, `${WEBHOOK_HANDLER}:${name}`)
}

export async function findWebhook(log: Log, ref: WebhookRef): Promise<Webhook | undefined> {
  const [webhook] = await read(log, log.sql`w.app = ${ref.app} and w.name = ${ref.name}`, 1)
  return webhook
}

export async function getWebhook(log: Log, ref: WebhookRef): Promise<Webhook> {
  const webhook = await findWebhook(log, ref)
  if (!webhook) throw notFound('webhook')
  return webhook
}

export async function listWebhooks(
  log: Log,
  app: string,
  { limit, cursor }: PageRequest,
): Promise<Page<Webhook>> {
  const after = readCursor(cursor, nameSchema) ?? ''
  const webhooks = await read(log, log.sql`w.app = ${app} and w.name > ${after}`, limit + 1)
  return toPage(webhooks, limit, ({ name }) => name)
}

async function read({ sql }: Log, where: Fragment, limit: number): Promise<Webhook[]> {
  const rows = await sql<{ webhook: Webhook }[]>`
    select (e.data - 'by') || e.content::jsonb
      || jsonb_build_object('updatedAt', runlore.rfc3339(e.at)) as webhook
    from runlore.webhooks w join runlore.readable_events e on e.id = w.event_id
    where ${where} order by w.name limit ${limit}`
  return rows.map(({ webhook }) => webhook)
}
