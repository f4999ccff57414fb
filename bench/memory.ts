import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { secondsFor } from './measure.ts';

/** What a process holds in memory now (`VmRSS`), or the most that it has held (`VmHWM`). It needs Linux. */
export function megabytesOf(pid: number | undefined, figure: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(String.raw`${figure}:\s+(\d+) kB`).exec(status)?.[1]) / 1024;
}

export const canMeasureRise = existsSync('/proc/self/clear_refs');

/** How long some work takes, and how far a newly started server's memory rises meanwhile. */
export async function measureRise(pid: number | undefined, work: () => Promise<unknown>) {
  // Memory that the start has finished with would hide a rise, so it is given time to go.
  await setTimeout(15_000);
  // This makes the kernel forget the earlier peak.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = megabytesOf(pid, 'VmRSS');
  const seconds = await secondsFor(work);
  return { seconds, megabytes: Math.round(megabytesOf(pid, 'VmHWM') - before) };
}
