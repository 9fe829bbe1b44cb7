import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/support/find-hosts.ts',
  // Each build folder keeps its own results, so that runs side by side leave each other's alone.
  outputDir: `${process.env.MERCER_OUT ?? '.'}/test-results`,
  // A fit takes every core, and windows on one display take each other's focus.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'electron', testIgnore: 'serve*.spec.ts' },
    { name: 'chromium', testIgnore: 'desktop*.spec.ts' },
  ],
});
