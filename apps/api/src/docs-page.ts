import { html } from 'hono/html'
import { z } from 'zod'
import type { Route } from './route.ts'

type Html = ReturnType<typeof html>

/** The API reference, with no script and nothing from another host. */
export function docsPage(routes: Route[]): Html {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>Runlore API</title>
      <style>
        :root {
          color-scheme: light dark;
          font:
            16px/1.5 system-ui,
            sans-serif;
        }
        body {
          max-width: 60rem;
          margin: 2rem auto;
          padding: 0 1rem;
        }
        details {
          border-top: 1px solid #8884;
          padding: 0.5rem 0;
        }
        summary {
          cursor: pointer;
        }
        pre {
          background: #8881;
          padding: 0.75rem;
          overflow: auto;
          max-height: 24rem;
        }
      </style>
      <h1>Runlore API</h1>
      <p>
        Send <code>Authorization: Bearer KEY</code>. The same routes, for tools:
        <a href="openapi.json">openapi.json</a>.
      </p>
      ${routes.map(
        (route) =>
          html`<details>
            <summary>
              <code><b>${route.method}</b> ${route.path}</code>
              ${route.summary}${route.admin ? ' (admin)' : ''}
            </summary>
            ${section('Query', route.query, 'output')} ${section('Body', route.body, 'input')}
            ${section('Reply', route.reply, 'output')}
          </details>`,
      )}
    </html>`
}

function section(title: string, schema: z.ZodType | undefined, io: 'input' | 'output'): Html | '' {
  if (!schema) return ''
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io, unrepresentable: 'any' })
  return html`<h2>${title}</h2>
    <pre>${JSON.stringify(json, null, 2)}</pre>`
}
