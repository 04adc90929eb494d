import type { FileInfo, Run } from '@runlore/client'
import type { ReactNode } from 'react'
import { useAction } from '../../actions/use-action.ts'
import { useLive } from '../../data.ts'
import { size, spelt } from '../../format.ts'
import { Card } from '../../ui/layout.tsx'
import { Erase } from '../erasure/erase.tsx'

const ORIGINS = {
  upload: 'uploaded',
  inline: 'sent with the input',
  tool: 'written by a tool',
  sandbox: 'written in the sandbox',
}

export function RunFiles({ run }: { run: Run }): ReactNode {
  const { data: files } = useLive(
    ['files', run.id],
    (client) => Array.fromAsync(client.runs.files(run.id)),
    5000,
  )
  if (!files?.length) return null
  return (
    <Card title="Files">
      <ul className="plain ruled">
        {files.map((file) => (
          <li key={file.id} className="entry-head">
            <div className="grows">
              <b>{nameOf(file)}</b>
              <div className="muted">
                {file.mediaType}, {size(file.bytes)}, {ORIGINS[file.origin]}
              </div>
            </div>
            <Download file={file} />
            <Erase
              title={`Erase the file ${nameOf(file)}`}
              erase={(client, options) => client.files.erase(file.id, options)}
            />
          </li>
        ))}
      </ul>
    </Card>
  )
}

const nameOf = ({ name }: FileInfo): string => (name ? spelt(name) : 'without a name')

function Download({ file }: { file: FileInfo }): ReactNode {
  const download = useAction(async (client) => {
    const bytes = await (await client.files.download(file.id)).blob()
    // Under its own type, an HTML file could be opened as a page of this origin, which has the key.
    const url = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }))
    Object.assign(document.createElement('a'), {
      href: url,
      download: file.name ?? file.id,
    }).click()
    setTimeout(() => URL.revokeObjectURL(url), 60_000)
  }, 'download the file')
  return (
    <button disabled={download.isPending} onClick={() => download.start()}>
      Download
    </button>
  )
}
