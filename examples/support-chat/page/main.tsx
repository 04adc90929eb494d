import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Chat } from './chat.tsx'
import { Desk } from './desk.tsx'
import { signedIn } from './sign-in.ts'

function SignIn(): ReactNode {
  return (
    <form method="post" action="/api/sign-in">
      <label>
        Your name <input name="name" required maxLength={60} />
      </label>
      <button>Sign in</button>
    </form>
  )
}

async function page(): Promise<ReactNode> {
  if (location.search === '?desk') return <Desk />
  const customer = await signedIn()
  return customer ? <Chat customer={customer} /> : <SignIn />
}

createRoot(document.querySelector('#page') as Element).render(await page())
