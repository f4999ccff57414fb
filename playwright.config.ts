import { defineConfig } from '@playwright/test';

/** Chromium heeds only the last such list, so this repeats those of Playwright's own that matter here. */
const featuresOff = [
  'HttpsUpgrades',
  'PaintHolding',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'AimEnabled',
  'LensOverlay',
  'PreconnectToSearch',
  // These draw the browser's own interface, at a second of processor time for each new context.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'SpareRendererForSitePerProcess',
];

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './src/server/testing/global-setup.ts',
  fullyParallel: true,
  // On two cores, a third test uses the time that the others spend waiting.
  workers: 3,
  forbidOnly: true,
  // This only ends a test that hangs. On a slow, busy machine the longest takes six minutes.
  timeout: 600_000,
  expect: { timeout: 40_000 },
  reporter: [['list'], ['./e2e/support/fail-on-skip.ts']],
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    actionTimeout: 40_000,
    screenshot: 'only-on-failure',
    // It would start in the middle of a test, and hide page loads from `page.route`. Its own test allows it.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    // `bin/task.js` finds the browser.
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: [
        '--disable-gpu',
        '--disable-software-rasterizer',
        // No page lives long enough to repay the optimising compilers.
        '--js-flags=--max-opt=1',
        `--disable-features=${featuresOff.join(',')}`,
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
        '--allow-loopback-in-peer-connection',
      ],
    },
  },
});
