import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 400 },
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 30_000 } },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          testTimeout: 120_000,
          chaiConfig: { truncateThreshold: 400 },
          hookTimeout: 120_000,
        },
      },
    ],
  },
})
