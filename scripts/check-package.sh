#!/usr/bin/env bash
# Installs Runlore outside the checkout, from the tarball and from git, and uses each as a user would.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server" 2>/dev/null; rm -rf "$work"' EXIT
unset DATABASE_URL

check() {
  echo "Checking the package from $1"
  mkdir "$work/$1" && cd "$work/$1"
  echo '{"type": "module", "private": true}' >package.json
  npm install --silent --no-audit --no-fund "${@:2}"

  PORT=0 node_modules/.bin/runlore start >printed &
  server=$!
  until grep -qs memories printed; do kill -0 "$server" && sleep 0.2; done
  node_modules/.bin/runlore probe >probed || { cat probed && false; }
  # The parsers load in a thread, and the PDF reader needs files of its own package.
  node --input-type=module -e "
    import { pdfOf } from '$root/tests/knowledge/pdf.ts'
    process.stdout.write(pdfOf([[[72, 72, 'A manual']]]))" >manual.pdf
  node_modules/.bin/runlore documents add help manual.pdf "$root/README.md" >/dev/null

  cat >use.ts <<'TS'
import { readFileSync } from 'node:fs'
import { defineConfig, defineTool } from 'runlore'
import type * as adk from 'runlore/adk'
import { createClient, type Run } from 'runlore/client'
import { z } from 'zod'

export type Services = [adk.RunloreSessionService, adk.RunloreMemoryService]
const inputSchema = z.object({ id: z.string() })
// @ts-expect-error The input has the schema's type.
defineConfig({ tools: { find: defineTool({ inputSchema, execute: ({ id }) => id.toFixed() }) } })

const [, url = '', apiKey = ''] = /(http:\S+)\/#key=(\S+)/.exec(readFileSync('printed', 'utf8')) ?? []
const run: Run = await createClient({ url, apiKey }).runs.run({ agent: 'demo', input: 'Hello' })
// @ts-expect-error A status is one of a few words.
if (run.status === 'finished' || !run.output) throw new Error(`The run is ${run.status}.`)

const script = /src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1]
if (!script || !(await fetch(url + script)).ok) throw new Error('The console is not served.')
const viewer = /src="([^"]+)"/.exec(await (await fetch(url + '/docs')).text())?.[1]
if (!viewer || !(await fetch(url + viewer)).ok) throw new Error('The viewer of /docs is not served.')
TS
  cat >kit.ts <<'TS'
import assert from 'node:assert/strict'
import { defineConfig, defineTool, defineWorkflow } from 'runlore'
import type { RunloreClient } from 'runlore/client'
import { createTestRunlore, scriptedModel } from 'runlore/testing'
import { z } from 'zod'

// Exported, because a project that emits declarations must be able to name their types.
export const echo = defineTool({ inputSchema: z.object({}), execute: (input) => input })
export const config = defineConfig({
  tools: { echo },
  agents: { triage: { outputSchema: z.object({ urgent: z.boolean() }) } },
  workflows: {
    nap: defineWorkflow({ run: (_, run) => run.sleep('nap', { seconds: 86_400 }) }),
    same: defineWorkflow({ inputSchema: z.object({ days: z.int().optional() }), run: (input) => input }),
  },
})
const model = scriptedModel([{ text: '{"urgent": true}' }])
const { client, advance, close } = await createTestRunlore(config, { model })
export const plain: RunloreClient = client
assert.equal((await client.runs.run({ agent: 'triage', input: 'Help!' })).output?.urgent, true)
// @ts-expect-error The config has no such agent.
await assert.rejects(client.runs.create({ agent: 'nobody', input: 'Hello' }))
const { id } = await client.runs.create({ agent: 'nap', input: null })
await advance({ seconds: 86_400 })
assert.equal((await client.runs.get(id)).status, 'succeeded')
await close()
TS
  "$root/node_modules/.bin/tsc" --ignoreConfig --noEmit --declaration --strict --skipLibCheck --target es2024 \
    --exactOptionalPropertyTypes --module nodenext --types node --typeRoots "$root/node_modules/@types" use.ts kit.ts
  node use.ts
  node kit.ts
  test -s node_modules/runlore/dist/test-database.tar.gz

  # Node alone cannot load this config.
  echo "export enum Tool { Time = 'current_time' }" >tools.ts
  echo "import { defineConfig } from 'runlore'; import { Tool } from './tools'
    export default defineConfig({ agents: { clock: { tools: [Tool.Time] } } })" >runlore.config.ts
  node_modules/.bin/runlore doctor >examined || { cat examined && false; }
  kill "$server" && wait "$server"
  server=
}

cd "$root"
tarball=$work/$(npm pack --silent --pack-destination "$work" | tail -n 1)
check tarball "$tarball"
# A repository of the files as they are now, committed or not.
git init -q "$work/repository"
snapshot=(git -C "$root" --git-dir "$work/repository/.git" --work-tree "$root")
"${snapshot[@]}" add -A
"${snapshot[@]}" -c user.name=check -c user.email=check@localhost commit -qm 'The working tree'
# npm 12 installs from git only when it is told that it may.
npm_config_allow_git=all check git "git+file://$work/repository"
echo "Both installs work."
