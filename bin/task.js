// The package's npm scripts. Each sets up what it needs, so that it works in a fresh clone.
import { findBrowser } from './launcher/browser.js';
import { prepareCheckout, root, runTool } from './launcher/checkout.js';
import { launch } from './launcher/launch.js';
import { run, say } from './launcher/process.js';

const [name = '', ...args] = process.argv.slice(2);
const node = (...nodeArgs) => run(process.execPath, nodeArgs, { cwd: root });
const build = () => prepareCheckout(['server', 'web', 'player']);
const noBrowser = 'No Chrome or Chromium was found. Install one, or name it in CHROME_PATH.';

async function runBrowserTests(playwrightArgs, env = {}) {
  const browser = findBrowser();
  if (!browser) throw new Error(noBrowser);
  await build();
  await runTool('@playwright/test', ['test', ...playwrightArgs], { ...env, CHROME_PATH: browser });
}

const tasks = {
  build,

  /** npm calls this when it packs the project or installs it from git, and after `npm install`. */
  prepare: build,

  async dev() {
    await prepareCheckout(['player']);
    await Promise.all([
      node('--watch', 'src/server/cli/main.ts', 'serve', '--demo'),
      runTool('vite', []),
    ]);
  },

  /** It runs the short API tests and the core browser tests. `npm test -- api [FILTER]` and `npm test -- browser [FILTER]` run all of one half. */
  async test() {
    const [half, ...filters] = args;
    if (half === 'browser') return runBrowserTests(filters);
    await build();
    const isSet = half === 'long' || half === 'faults';
    const length = isSet ? half : half ? '' : 'short';
    const names = isSet || half === 'api' ? filters : args;
    await runTool('vitest', ['run', ...names], { TRELLIS_TEST_LENGTH: length });
    if (half) return;
    if (findBrowser() || process.env.TRELLIS_NO_SKIPS) await runBrowserTests(['--grep', '@core']);
    else say(`The browser tests did not run. ${noBrowser}`);
  },

  tour: () =>
    runBrowserTests(['tour', ...args], { TRELLIS_TOUR: process.env.TRELLIS_TOUR ?? 'full' }),

  async bench() {
    await build();
    await node('bench/run.ts', ...args);
  },

  async 'bench:skills'() {
    await build();
    process.env.TRELLIS_REFERENCE_DATA ??= '../shared/data';
    await node('bench/skills/run.ts', ...args);
  },

  async 'record-release'() {
    await prepareCheckout([]);
    await node('releases/record.ts', ...args);
  },

  async check() {
    await prepareCheckout([]);
    await runTool('oxfmt', ['--check']);
    await runTool('oxlint', ['--type-aware', '--deny-warnings']);
    await runTool('typescript', []);
    await runTool('dependency-cruiser', ['src']);
    await runTool('knip', []);
  },

  async format() {
    await prepareCheckout([]);
    await runTool('oxfmt', args);
  },
};

await launch(import.meta.url, async () => {
  if (!Object.hasOwn(tasks, name))
    throw new Error(`Name one of these tasks: ${Object.keys(tasks).join(', ')}.`);
  await tasks[name]();
});
