#!/usr/bin/env node
// Everything under bin/ is plain JavaScript with no dependencies: it runs on Node 20, before any install.
import { isCheckout, prepareCheckout } from './launcher/checkout.js';
import { launch } from './launcher/launch.js';

await launch(import.meta.url, async () => {
  if (isCheckout)
    await prepareCheckout(process.argv[2] === 'serve' ? ['server', 'web', 'player'] : ['server']);
  await import(new URL('../dist/server/main.js', import.meta.url).href);
});
