// Loaded with --import: a program in any folder then gets `runlore` and its packages from this checkout.
import { registerHooks } from 'node:module'

const ENTRIES = {
  runlore: '../../apps/cli/src/index.ts',
  'runlore/client': '../../packages/client/src/index.ts',
  'runlore/testing': '../../apps/cli/src/testing/index.ts',
  'runlore/adk': '../../packages/adk/src/index.ts',
}

registerHooks({
  resolve(specifier, context, next) {
    if (Object.hasOwn(ENTRIES, specifier))
      return next(new URL(ENTRIES[specifier], import.meta.url).href, context)
    try {
      return next(specifier, context)
    } catch {
      return next(specifier, { ...context, parentURL: import.meta.url })
    }
  },
})
