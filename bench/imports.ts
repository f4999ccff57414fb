import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { trellis } from '#testing/process.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const rows = 20_000;

/** Times a whole command, from the start of its process to its end, in a new organisation on the embedded database. */
async function timeCommand(args: string[], expected: object): Promise<number> {
  const settings = await newOrganisation('embedded');
  return secondsFor(async () => {
    const { code, stdout, stderr } = await trellis(settings, ...args, '--json');
    assert.equal(code, 0, stderr);
    assert.partialDeepStrictEqual(JSON.parse(stdout), expected);
  });
}

export async function importPeople(): Promise<Result> {
  const file = scratchFile(peopleFile(rows));
  const timing = await repeat(() => timeCommand(['import', 'people', file], { created: rows }));
  return {
    name: 'Import 20,000 people',
    database: 'embedded',
    ...timing,
    rowsPerSecond: Math.round(rows / timing.seconds),
    target: Number((rows / 1500).toFixed(2)),
  };
}

export async function importOnet(): Promise<Result | string> {
  if (!hasReferenceData)
    return 'O*NET was not measured: TRELLIS_REFERENCE_DATA does not name a folder.';
  const files = readdirSync(referenceFiles.onet).map((name) => join(referenceFiles.onet, name));
  const counts = { skills: 8843, roles: 1016, requirements: 31_101 };
  const timing = await repeat(() => timeCommand(['import', 'taxonomy', ...files], counts));
  return { name: 'Import O*NET', database: 'embedded', ...timing, target: 30 };
}

export async function importEsco(): Promise<Result | string> {
  if (!hasReferenceData)
    return 'ESCO was not measured: TRELLIS_REFERENCE_DATA does not name a folder.';
  const counts = { skills: 13_896, roles: 3007, skipped: 67 };
  const timing = await repeat(() =>
    timeCommand(['import', 'taxonomy', ...referenceFiles.esco], counts),
  );
  return { name: 'Import ESCO', database: 'embedded', ...timing, target: 30 };
}
