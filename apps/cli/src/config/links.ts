// Makes imports under jiti behave as they do under Node, in two ways. An imported variable follows the
// exported one, and a name that is not exported is an error.
import { nearestName } from '@runlore/contracts'
import { type ImportUse, LINKER } from './import-uses.ts'

type Exports = Record<PropertyKey, unknown>
type Import = (specifier: string, ...rest: unknown[]) => Promise<unknown>
type Linker = (load: Import, file: string, uses: ImportUse[]) => Import

interface Link extends ImportUse {
  file: string
  exports: Exports
}

/** Names are checked once `load` has ended, because a module in a cycle gains its exports late. */
export async function withLinks<T>(load: () => Promise<T>): Promise<T> {
  const links: Link[] = []
  const linker: Linker =
    (jitiImport, file, uses) =>
    async (specifier, ...rest) => {
      const exports = await jitiImport(specifier, ...rest)
      if (!isObject(exports)) return exports
      for (const use of uses) if (use.from === specifier) links.push({ ...use, file, exports })
      return live(exports)
    }
  // It stays, since a tool may import a file later.
  Reflect.set(globalThis, Symbol.for(LINKER), linker)
  const loaded = await load()
  const broken = links.find(isBroken)
  if (broken) throw notExported(broken)
  return loaded
}

function isBroken({ name, exports }: Link): boolean {
  if (name in exports) return false
  // The default export of a CommonJS module is the whole of it.
  if (name === 'default') return '__esModule' in exports || exports[Symbol.toStringTag] === 'Module'
  return exports[name] === undefined
}

function isObject(value: unknown): value is Exports {
  return Object(value) === value
}

/** jiti's proxy keeps the first value that it reads of each export. Descriptors pass it by. */
function live(exports: Exports): Exports {
  const isCompiled = '__esModule' in exports && exports[Symbol.toStringTag] !== 'Module'
  return new Proxy(exports, {
    get(_, name) {
      // jiti knows best what the default export of a package is.
      const isLeftToJiti = name === '__esModule' || (name === 'default' && !isCompiled)
      const own = isLeftToJiti ? undefined : Object.getOwnPropertyDescriptor(exports, name)
      if (!own) return exports[name]
      return (own.get ? own.get.call(exports) : own.value) as unknown
    },
  })
}

function notExported({ from, name, exports, file, line }: Link): Error {
  const nearest = nearestName(name, Object.keys(exports))
  const advice = nearest ? ` Did you mean "${nearest}"?` : ''
  return new SyntaxError(`"${from}" does not export "${name}".${advice}\n${file}:${line}`)
}
