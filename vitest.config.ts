import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: [
      '{apps,packages}/*/src/**/*.test.ts',
      'probes/src/**/*.test.ts',
      'tests/**/*.test.ts',
    ],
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
