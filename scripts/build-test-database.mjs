// The test kit's database starts from this snapshot, and so need neither be made nor migrated.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { vector } from '@electric-sql/pglite-pgvector'

/** It runs the program that has been built into `dist`. */
export async function buildTestDatabase(dist) {
  // The embedded database needs unix sockets.
  if (process.platform === 'win32') return
  const folder = mkdtempSync(join(tmpdir(), 'runlore-'))
  try {
    // No variable and no config of the builder's may lead it to another database.
    execFileSync(process.execPath, [join(dist, 'main.js'), 'migrate'], {
      cwd: folder,
      env: { RUNLORE_DATA_DIR: folder, TMPDIR: tmpdir() },
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    const database = await PGlite.create(join(folder, 'postgres'), { extensions: { vector } })
    await database.exec('checkpoint')
    const snapshot = await database.dumpDataDir('gzip')
    await database.close()
    writeFileSync(join(dist, 'test-database.tar.gz'), Buffer.from(await snapshot.arrayBuffer()))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
