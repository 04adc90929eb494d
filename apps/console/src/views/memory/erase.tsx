import type { Erasure, RunloreClient } from '@runlore/client'
import type { ReactNode } from 'react'
import { plural } from '../../format.ts'
import { Confirm, Dialog } from '../../ui/confirm.tsx'

interface Props {
  verb?: string
  title: string
  act: (client: RunloreClient, dryRun: boolean) => Promise<Erasure>
  onDone?: () => void
}

export function Erase({ verb = 'Erase', ...props }: Props): ReactNode {
  return <Confirm {...props} verb={verb} destructive preview={preview} />
}

export function EraseDialog(props: Props & { onClose: () => void }): ReactNode {
  return <Dialog {...props} verb="Erase" destructive preview={preview} />
}

function preview({ counts, runs }: Erasure): ReactNode {
  const { sessions, messages, facts, episodes, withheldMessages } = counts
  const erased = Object.entries({
    session: sessions,
    message: messages,
    fact: facts,
    episode: episodes,
  })
  return (
    <>
      <p>This cannot be undone.</p>
      <ul>
        {erased.map(
          ([noun, amount]) =>
            amount > 0 && <li key={noun}>{plural(amount, noun)} will be erased.</li>,
        )}
        {withheldMessages > 0 && (
          <li>
            {plural(withheldMessages, 'message')} will leave memory, but stay in the transcript.
          </li>
        )}
        {runs.length > 0 && (
          <li>
            {plural(runs.length, 'run')} had recalled it, and may have repeated it in a reply.
          </li>
        )}
      </ul>
    </>
  )
}
