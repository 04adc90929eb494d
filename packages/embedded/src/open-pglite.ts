import { existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'

/** The caller holds the folder's lock. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const cluster = join(dataDir, 'postgres')
  if (!existsSync(cluster)) await createCluster(cluster)
  try {
    return await PGlite.create(cluster, { extensions: { vector } })
  } catch (cause) {
    throw new Error(
      `Postgres did not start from ${cluster}. It may be damaged or from another version: ` +
        'restore a backup, or move it away to start empty.',
      { cause },
    )
  }
}

// The cluster gets its name only when whole, so a kill never leaves half of one to be opened.
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`
  await rm(draft, { recursive: true, force: true })
  const pglite = await PGlite.create(draft)
  await pglite.close()
  await rename(draft, cluster)
}
