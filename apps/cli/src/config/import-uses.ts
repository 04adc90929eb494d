// A Babel plugin for jiti. It hands each file's imports over to `links.ts`.

/** A name that a file imports and uses as a value. Any other may be a type, which is gone by now. */
export interface ImportUse {
  from: string
  name: string
  line: number
}

/** Compiled code finds the `Linker` on `globalThis`, under the symbol of this name. */
export const LINKER = 'runlore.linker'

// The parts of Babel that are used. jiti bundles it without its types.
interface Statement {
  source?: { value: string }
  specifiers?: Specifier[]
}
interface Specifier {
  type: string
  local?: { name: string }
  imported?: { name?: string; value?: string }
  loc: { start: { line: number } }
}
interface File {
  ast: { program: { body: Statement[] } }
  scope: {
    getBinding(name: string): { referencePaths: { parent: { type: string } }[] } | undefined
  }
}
interface Babel {
  template: { statement: { ast(code: string): Statement } }
}

const MAY_HOLD_A_TYPE = /^(Export|TS(?!(As|Satisfies|NonNull|Instantiation)Expression|EnumMember))/

export function importUsesPlugin({ template }: Babel): object {
  const found = new WeakMap<File, ImportUse[]>()
  return {
    // Before the other plugins, which remove types and turn some of them into decorators' metadata.
    pre: (file: File) => void found.set(file, usesIn(file)),
    // After them, so that it comes before the imports that they hoist.
    post(file: File) {
      const uses = JSON.stringify(found.get(file))
      const link = `globalThis[Symbol.for('${LINKER}')](jitiImport, __filename, ${uses})`
      file.ast.program.body.unshift(template.statement.ast(`jitiImport = ${link}`))
    },
  }
}

function usesIn({ ast, scope }: File): ImportUse[] {
  return ast.program.body.flatMap(({ source, specifiers = [] }) =>
    specifiers.flatMap(({ type, local, imported, loc }) => {
      const name =
        type === 'ImportDefaultSpecifier' ? 'default' : (imported?.name ?? imported?.value)
      if (!source || !local || name === undefined) return []
      const references = scope.getBinding(local.name)?.referencePaths ?? []
      if (references.every(({ parent }) => MAY_HOLD_A_TYPE.test(parent.type))) return []
      return { from: source.value, name, line: loc.start.line }
    }),
  )
}
