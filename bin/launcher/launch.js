import { spawn } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { privateNode, requiredMajor } from './private-node.js';
import { say } from './process.js';

/** Runs `main` here if this Node is new enough, and otherwise runs the script again on a private one. */
export async function launch(scriptUrl, main) {
  try {
    if (Number.parseInt(process.versions.node, 10) >= requiredMajor) {
      stopWithLauncher();
      await main();
    } else {
      relaunch(await privateNode(), fileURLToPath(scriptUrl));
    }
  } catch (error) {
    say(error.message);
    process.exitCode = 1;
  }
}

function relaunch(node, script) {
  const child = spawn(node, [script, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: { ...process.env, PATH: dirname(node) + delimiter + (process.env.PATH ?? '') },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}

/** A launcher that is killed cannot pass a signal on, but its channel closes. */
function stopWithLauncher() {
  if (!process.channel) return;
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
  process.channel.unref();
}
