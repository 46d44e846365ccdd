import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tests/program.js';

export default defineConfig({
  testDir: 'tests',
  workers: 1,
  // The worlds run in real time, on a machine that may stall.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: chromiumPath() },
  },
});
