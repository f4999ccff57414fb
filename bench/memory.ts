import { readFileSync } from 'node:fs';

/** What a process holds in memory now (`VmRSS`), or the most that it has held (`VmHWM`). It needs Linux. */
export function megabytesOf(pid: number | undefined, figure: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(String.raw`${figure}:\s+(\d+) kB`).exec(status)?.[1]) / 1024;
}
