import { z } from 'zod'

const SECRET_FORM = 'must be {"env": "RUNLORE_SECRET_…"}, the name of a variable that workers have'

/** The prefix keeps a request from naming DATABASE_URL or a provider's key. */
export const secretSchema = z.strictObject(
  { env: z.string(SECRET_FORM).regex(/^RUNLORE_SECRET_\w{1,100}$/, SECRET_FORM) },
  { error: (issue) => (issue.code === 'invalid_type' ? SECRET_FORM : undefined) },
)
export type Secret = z.infer<typeof secretSchema>

export const outboundUrlSchema = z
  .string()
  .max(2000)
  .refine(
    (url) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''),
    'must be an http:// or https:// URL',
  )
  .refine(
    (url) => !URL.parse(url)?.username && !URL.parse(url)?.password,
    'cannot hold a user name or password',
  )
