import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { connect } from '../connection.ts'
import type { Credentials } from '../credentials.ts'
import { Field, submitted } from '../ui/controls.tsx'
import { Failure } from '../ui/layout.tsx'

export function SignIn({
  onSignIn,
  notice,
}: {
  onSignIn: (credentials: Credentials) => void
  notice?: string | undefined
}): ReactNode {
  const check = useMutation({
    mutationFn: async (credentials: Credentials) => {
      // The browser would refuse to send it, with words about headers.
      if (/[^!-~]/.test(credentials.apiKey))
        throw new Error('This is not an API key. Copy it again, whole.')
      await connect({ apiKey: credentials.apiKey }, 'read').whoami()
      onSignIn(credentials)
    },
  })
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={submitted(({ apiKey = '', name }) =>
          check.mutate({ apiKey: apiKey.trim(), name }),
        )}
      >
        <h1 className="brand">
          <img src="/icon.svg" alt="" /> Runlore
        </h1>
        <p className="muted">
          Use the key that <code>runlore start</code> printed, or make one with{' '}
          <code>runlore keys create --admin</code>.
        </p>
        {notice && check.isIdle && (
          <p className="failure" role="alert">
            {notice}
          </p>
        )}
        <Field label="API key">
          <input name="apiKey" type="password" autoComplete="current-password" required autoFocus />
        </Field>
        <Field label="Your name (optional), for approvals and replies">
          <input name="name" autoComplete="name" maxLength={100} />
        </Field>
        <Failure error={check.error} />
        <button className="primary" disabled={check.isPending}>
          Sign in
        </button>
      </form>
    </main>
  )
}
