import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/e2e/support/find-hosts.ts',
  // Each build folder keeps its own results, so that runs side by side leave each other's alone.
  outputDir: `${process.env.MERCER_OUT ?? '.'}/test-results`,
  // One window of each host at a time: Electron's would take each other's focus, and Chromium is headless.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'electron', testIgnore: 'serve*.spec.ts', workers: 1 },
    { name: 'chromium', testIgnore: 'desktop*.spec.ts', workers: 1 },
  ],
});
