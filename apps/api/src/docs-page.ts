import { Hono } from 'hono'

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>Runlore API</title>
  <link rel="icon" href="/icon.svg" />
  <link rel="stylesheet" href="/viewer/swagger-ui.css" />
  <link rel="stylesheet" href="/viewer/page.css" />
  <main id="viewer">The same routes, for tools: <a href="/openapi.json">openapi.json</a>.</main>
  <script src="/viewer/swagger-ui-bundle.js"></script>
  <script src="/viewer/start.js"></script>
</html>`

// It shares its origin with the console, which keeps an API key. Its icons are data URLs.
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** Swagger UI. Its files are built and served with the console's. */
export function docsRoutes(): Hono {
  const headers = { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' }
  return new Hono().get('/docs', (context) => context.html(PAGE, 200, headers))
}
