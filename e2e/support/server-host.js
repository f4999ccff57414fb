// Runs the built `trellis serve` again and again in one process, one server at a time. Each has a database
// and settings of its own. Only the loaded and compiled code is kept, which is most of what a start costs.
import { on } from 'node:events';

const inherited = { ...process.env };
const requests = on(process, 'message');
process.on('disconnect', () => process.exit());

const { serve } = await import(new URL('../../dist/server/serve.js', import.meta.url).href);

for await (const [{ settings, demo }] of requests) {
  process.env = { ...inherited, ...settings };
  await serve({ demo });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  process.send('stopped');
}
