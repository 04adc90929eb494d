import { z } from 'zod'

const styleSchema = z.object({ style: z.string(), explode: z.boolean() })
export type Style = z.infer<typeof styleSchema>

const parameterSchema = styleSchema.extend({
  /** Its property in the tool's input. */
  key: z.string(),
  name: z.string(),
  in: z.enum(['path', 'query', 'header']),
  asJson: z.boolean(),
})
export type Parameter = z.infer<typeof parameterSchema>

/** All that a call needs from the document, which is not read again. */
export const routeSchema = z.object({
  method: z.string(),
  server: z.string(),
  path: z.string(),
  accept: z.string(),
  parameters: z.array(parameterSchema),
  body: z
    .object({
      format: z.enum(['json', 'form', 'text']),
      mediaType: z.string(),
      fields: z.record(z.string(), styleSchema),
    })
    .nullable(),
})
export type Route = z.infer<typeof routeSchema>
