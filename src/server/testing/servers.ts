import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** Starts a program, and waits until `probe` stops failing. Returns the function that ends it. */
export async function startProgram(
  [command = '', ...args]: string[],
  probe: () => Promise<unknown>,
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const child = spawn(command, args, { ...options, stdio: 'ignore' });
  const ended = once(child, 'exit');
  const stop = async () => {
    child.kill('SIGKILL');
    await ended;
  };
  for (let tries = 0; ; tries++) {
    try {
      await probe();
      return stop;
    } catch (cause) {
      if (child.exitCode !== null || tries > 1200) {
        await stop();
        throw new Error(`${command} did not start.`, { cause });
      }
      await setTimeout(50);
    }
  }
}
