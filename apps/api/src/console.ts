import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { Hono } from 'hono'

/** Beside the bundle, or where it is built in a checkout. */
const FOLDERS = ['console', '../../console/dist'].map((path) => join(import.meta.dirname, path))
const VIEWS = [
  '/',
  '/runs',
  '/runs/:id',
  '/runs/:id/compare',
  '/chat',
  '/approvals',
  '/memory',
  '/outbox',
  '/cost',
  '/agents',
  '/inbox',
  '/knowledge',
  '/schedules',
  '/evals',
  '/evals/:id',
  '/find',
  '/erasures/:id',
]

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
}

// The page holds an API key and shows what users and models wrote, so nothing else may run in it.
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

/** A request only picks among the listed files, so its path never reaches the disk. */
export function consoleRoutes(): Hono {
  let files: Map<string, Buffer> | undefined
  function serve(path: string): Response {
    files ??= readFiles()
    if (!files) return new Response('The console is not built. Run "./run build".', { status: 503 })
    const file = files.get(path)
    if (!file) return new Response('There is no such file.', { status: 404 })
    return new Response(new Uint8Array(file), {
      headers: {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        'cache-control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
        'content-security-policy': POLICY,
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      },
    })
  }
  return new Hono()
    .on('GET', VIEWS, () => serve('/index.html'))
    .on('GET', ['/icon.svg', '/assets/:name', '/viewer/:name'], (context) =>
      serve(context.req.path),
    )
}

function readFiles(): Map<string, Buffer> | undefined {
  const folder = FOLDERS.find((each) => existsSync(join(each, 'index.html')))
  if (!folder) return undefined
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    extname(name),
  )
  return new Map(
    names.map((name) => [`/${name.replaceAll('\\', '/')}`, readFileSync(join(folder, name))]),
  )
}
