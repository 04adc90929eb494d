import { defaultExclude, defineConfig } from 'vitest/config'

const UNITS = '{apps,packages}/*/src/**/*.test.ts'
const CORE_BEHAVIOUR = ['tests/{log,runs,sessions}/**/*.test.ts', 'tests/memory/facts.test.ts']
/** These packages' tests start databases, servers and sandboxes of their own. */
const HEAVY_UNITS = 'packages/{embedded,sandbox,testing}/src/**/*.test.ts'

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          // `./run test --fast` runs this project.
          name: 'core',
          include: [UNITS, ...CORE_BEHAVIOUR],
          exclude: [...defaultExclude, HEAVY_UNITS],
          // Files share a process, because loading Runlore anew takes longer than most of them run.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'rest',
          include: [HEAVY_UNITS, 'probes/src/**/*.test.ts', 'tests/**/*.test.ts'],
          exclude: [...defaultExclude, ...CORE_BEHAVIOUR],
        },
      },
    ],
    tags: [{ name: 'slow', description: 'Takes seconds, so `./run test --fast` leaves it out.' }],
    // Tests start databases and servers of their own, so more workers only compete for memory.
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Named, so that the output and its closing summary are the same in every environment.
    reporters: ['default'],
    // Only what runs inside the tests' own processes is counted, so this is a lower bound.
    coverage: {
      include: ['{apps,packages}/*/src/**/*.ts'],
      exclude: ['apps/console/**', 'packages/{adk,client,testing}/**'],
      reporter: ['text-summary'],
      reportOnFailure: true,
      thresholds: { lines: 80 },
    },
  },
})
