import { existsSync, readFileSync } from 'node:fs';

/** The processor time that a process has used, where the system tells it. Linux counts in hundredths of a second. */
function processorMs(pid: number | undefined): number {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return Number.NaN;
  const [user, system] = readFileSync(path, 'utf8').replace(/.*\) /s, '').split(' ').slice(11);
  return (Number(user) + Number(system)) * 10;
}

const rounded = (ms = Number.NaN) => Number(ms.toFixed(1));

/** Sends requests one after another: once to warm the server, and once against the clock. */
export async function timeRequests<Answer>(
  serverPid: number | undefined,
  inputs: string[],
  send: (input: string) => Promise<Answer>,
) {
  for (const input of inputs) await send(input);

  const times: number[] = [];
  const processorBefore = processorMs(serverPid);
  for (const input of inputs) {
    const start = performance.now();
    await send(input);
    times.push(performance.now() - start);
  }
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => rounded(sorted[Math.ceil(share * sorted.length) - 1]);
  return {
    requests: inputs.length,
    middleMs: at(0.5),
    p95Ms: at(0.95),
    slowestMs: at(1),
    processorMs: rounded((processorMs(serverPid) - processorBefore) / inputs.length),
  };
}
