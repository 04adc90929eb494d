import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../support/process.ts'
import type { Block } from './pages.ts'
import { ROOT } from './support.ts'

const GIVEN = readFileSync(join(import.meta.dirname, 'given.ts'), 'utf8')
const GIVEN_NAMES = Array.from(
  GIVEN.matchAll(/^export (?:declare \w+ (\w+)|\{ (.*) \})/gm),
  ([, declared, passedOn]) => declared ?? passedOn,
).join(', ')

export const isTypeScript = ({ language }: Block) => /^(tsx?|typescript)$/.test(language)
/** Such as `agents: { … }`. */
export const isPartOfConfig = (code: string) => /^\w+: /.test(code)

/** All that is added stays on the first line, so that errors keep their line numbers. */
function asModule(code: string) {
  if (/^(import|export) /m.test(code)) return code
  const body = isPartOfConfig(code) ? `defineConfig({${code}})` : `{${code}}`
  return `import { ${GIVEN_NAMES} } from '../given.ts'; ${body}`
}

/**
 * Compiles the blocks in one run, and gives each error with its page and line. A block can import the
 * files that its page has shown before it, and those that `shared` gives for that page.
 */
export function typeErrors(blocks: Block[], shared: (page: string) => Block[] = () => []) {
  // Packages are found as from `tests/`: its own first, and then the root's.
  const outer = tempFolder()
  const folder = join(outer, 'docs')
  mkdirSync(folder)
  symlinkSync(join(ROOT, 'node_modules'), join(outer, 'node_modules'))
  symlinkSync(join(ROOT, 'tests/node_modules'), join(folder, 'node_modules'))
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}')
  writeFileSync(join(folder, 'given.ts'), GIVEN)

  const files = blocks.map((block, index) => {
    const earlier = blocks.slice(0, index).filter(({ page }) => page === block.page)
    mkdirSync(join(folder, `${index}`))
    for (const { file, code } of [...shared(block.page), ...earlier]) {
      if (file) writeFileSync(join(folder, `${index}`, file), code)
    }
    const path = `${index}/block.${block.language === 'tsx' ? 'tsx' : 'ts'}`
    writeFileSync(join(folder, path), asModule(block.code))
    return path
  })
  const compilerOptions = {
    jsx: 'react-jsx',
    noUnusedLocals: false,
    noUnusedParameters: false,
  }
  const config = {
    extends: join(ROOT, 'examples/tsconfig.json'),
    compilerOptions,
    include: [],
    files,
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))

  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
    cwd: folder,
    encoding: 'utf8',
  })
  if (status === 0) return []
  return `${stdout}${stderr}`
    .trim()
    .split(/\n(?! )/)
    .map((error) =>
      error.replace(/^(\d+)\/block\.tsx?\((\d+),\d+\)/, (_, index: string, line: string) => {
        const block = blocks[Number(index)]!
        return `${block.page}:${block.line + Number(line) - 1}`
      }),
    )
}
