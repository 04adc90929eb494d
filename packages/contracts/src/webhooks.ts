import { z } from 'zod'
import { eventTypeSchema } from './events.ts'
import { nameSchema, timeSchema } from './fields.ts'
import { outboundUrlSchema, secretSchema } from './outbound.ts'

export const webhookDefinitionSchema = z.strictObject({
  url: outboundUrlSchema,
  events: z.array(eventTypeSchema).min(1).max(200),
  secret: secretSchema,
  agents: z.array(nameSchema).min(1).max(1000).optional(),
  includeContent: z.boolean().default(false),
})
export type WebhookDefinition = z.infer<typeof webhookDefinitionSchema>

export const webhookSchema = z
  .object({ name: z.string(), ...webhookDefinitionSchema.shape, updatedAt: timeSchema })
  .meta({ id: 'Webhook' })
export type Webhook = z.infer<typeof webhookSchema>
