#!/usr/bin/env node
// Everything under bin/ is plain JavaScript with no dependencies: it runs on Node 20, before any install.
import { isCheckout, prepareCheckout } from './launcher/checkout.js';
import { launch } from './launcher/launch.js';

const command = process.argv[2];

/** Left to itself on a large machine, Node lets a busy server's garbage grow to several times what it keeps. */
const thriftyHeap = ['--max-semi-space-size=8', '--heap-growing-percent=15'];

async function main() {
  if (isCheckout)
    await prepareCheckout(command === 'serve' ? ['server', 'web', 'player'] : ['server']);
  await import(new URL('../dist/server/main.js', import.meta.url).href);
}

await launch(import.meta.url, main, ['serve', 'work'].includes(command) ? thriftyHeap : []);
