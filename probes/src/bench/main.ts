// `./run bench [NAME [OPTIONS]]`. With no name, every benchmark runs with its defaults.
type Benchmark = () => Promise<{ main(args: string[]): Promise<void> }>

const benchmarks = new Map<string, Benchmark>([
  ['tool-turn', () => import('./tool-turn.ts')],
  ['workflows', () => import('./workflows.ts')],
  ['whole-turn', () => import('./whole-turn.ts')],
  ['deployed', () => import('./deployed.ts')],
  ['sessions', () => import('./sessions.ts')],
  ['session-list', () => import('./session-list.ts')],
  ['search', () => import('./search.ts')],
  ['space', () => import('./space.ts')],
  ['own-docs', () => import('./own-docs.ts')],
  ['slow-model', () => import('./slow-model.ts')],
  ['quota', () => import('./quota.ts')],
  ['fairness', () => import('./fairness.ts')],
  ['growth', () => import('./growth.ts')],
  ['retention', () => import('./retention.ts')],
  ['erasure', () => import('./erasure.ts')],
  ['long-run', () => import('./long-run.ts')],
  ['uploads', () => import('./uploads.ts')],
  ['sandbox', () => import('./sandbox.ts')],
])

const [name, ...args] = process.argv.slice(2)
if (name !== undefined && !benchmarks.has(name)) {
  console.error(`Usage: ./run bench [${[...benchmarks.keys()].join(' | ')}]`)
  process.exit(name === '--help' ? 0 : 2)
}
for (const [each, load] of benchmarks) {
  if (name === undefined || name === each) await (await load()).main(args)
}
