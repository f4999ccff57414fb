import assert from 'node:assert/strict';
import { trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from '../measure.ts';
import { peopleFile } from '../people-file.ts';
import type { Stage } from './stage.ts';

/** Times a whole command, from the start of its process to its end. Each run adds half as many people as the company began with. */
export async function importJoiners({ settings, size }: Stage): Promise<Result> {
  const joiners = size.people / 2;
  let people = size.people - 1;
  const timing = await repeat(() => {
    people += joiners;
    const file = scratchFile(peopleFile(people, joiners));
    return secondsFor(async () => {
      const { code, stdout, stderr } = await trellis(settings, 'import', 'people', file, '--json');
      assert.equal(code, 0, stderr);
      assert.partialDeepStrictEqual(JSON.parse(stdout), { created: joiners, updated: 0 });
    });
  });
  return {
    name: `Import ${joiners.toLocaleString('en')} new people`,
    database: 'postgres',
    ...timing,
    rowsPerSecond: Math.round(joiners / timing.seconds),
    target: Number((joiners / 3500).toFixed(2)),
  };
}
