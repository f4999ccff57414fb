import { spawn } from 'node:child_process';
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { privateNode, requiredMajor } from './private-node.js';
import { say } from './process.js';

/** On Linux, each of Node's threads otherwise keeps what it has freed in a pool of its own. */
const fewArenas = { MALLOC_ARENA_MAX: '2' };

/** Runs `main` here if this Node is new enough, and otherwise runs the script again on a private one. */
export async function launch(scriptUrl, main, nodeFlags = []) {
  try {
    if (Number.parseInt(process.versions.node, 10) >= requiredMajor) {
      restartWith(nodeFlags);
      stopWithLauncher();
      await main();
    } else {
      relaunch(await privateNode(), [...nodeFlags, fileURLToPath(scriptUrl)]);
    }
  } catch (error) {
    say(error.message);
    process.exitCode = 1;
  }
}

/** Node reads these only as it starts. The new one takes this process's place and id, which Windows cannot do, so there it does without. */
function restartWith(nodeFlags) {
  const missing = nodeFlags.filter((flag) => !process.execArgv.includes(flag));
  if (missing.length === 0 || process.platform === 'win32' || process.channel) return;
  const args = [...missing, ...process.execArgv, ...process.argv.slice(1)];
  process.execve(process.execPath, [process.execPath, ...args], { ...fewArenas, ...process.env });
}

function relaunch(node, args) {
  const child = spawn(node, [...args, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
    env: {
      ...fewArenas,
      ...process.env,
      PATH: dirname(node) + delimiter + (process.env.PATH ?? ''),
    },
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
