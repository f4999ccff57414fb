// `npm run bench:skills [-- FILE...]`. docs/detection.md explains the figures.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { detectSkills } from '#contract/detection.ts';
import { listSkills } from '#contract/skills.ts';
import setUpScratch from '#testing/global-setup.ts';
import { startServer, trellis, trellisReading, type Settings } from '#testing/process.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { secondsFor } from '../measure.ts';
import { newOrganisation, signedIn } from '../organisation.ts';
import { readLabelled, scoresOf, type Labelled } from './labelled-sentences.ts';
import { timeRequests } from './time-requests.ts';

/** The R-precision at 5 of an untuned sum of BM25 and character n-gram TF-IDF. */
const baselines = new Map([
  ['tech_validation_annotations.csv', 67.2],
  ['house_validation_annotations.csv', 44.5],
]);
const targetMs = { picker: 30, detection: 50 };
/** A skill that is ranked lower adds nothing to the MRR. */
const rankedNames = 100;

interface Split {
  name: string;
  sentences: Labelled[];
}

const print = (line: string) => process.stdout.write(`${line}\n`);

function verdict(isMet: boolean, met: string, target: string): string {
  if (!isMet) process.exitCode = 1;
  return `(${isMet ? met : 'MISSES'} ${target})`;
}

async function measureRanking(settings: Settings, { name, sentences }: Split) {
  const lines = sentences.map(({ sentence }) => sentence).join('\n');
  const { code, stdout, stderr } = await trellisReading(
    lines,
    settings,
    'skills',
    'detect',
    '--top',
    `${rankedNames}`,
  );
  assert.equal(code, 0, stderr);
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => z.array(z.string()).parse(JSON.parse(line)));
  assert.equal(answers.length, sentences.length);

  const { rPrecisionAt5, mrr } = scoresOf(sentences, answers);
  const baseline = baselines.get(name);
  const against = baseline ? ` ${verdict(rPrecisionAt5 > baseline, 'beats', `${baseline}`)}` : '';
  print(
    `${name}, ${sentences.length} sentences: R-precision at 5 ${rPrecisionAt5}${against}, MRR ${mrr}`,
  );
  return { name, rPrecisionAt5, mrr };
}

/** What the picker asks as it opens, and as someone types a name. */
const keystrokes = (name: string) =>
  [0, 1, 2, 3, 5, 8, name.length].map((length) => name.slice(0, length));

async function measureServer(settings: Settings, splits: Split[]) {
  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    const detect = async (text: string) =>
      (await call(detectSkills, { text })).items.map(({ skill }) => skill.name);
    const indexSeconds = await secondsFor(() => detect('Project management'));
    print(`First detection, which builds the index: ${indexSeconds} s`);

    const shown = [];
    for (const { name, sentences } of splits) {
      const answers = [];
      for (const { sentence } of sentences) answers.push(await detect(sentence));
      const { precision, recall } = scoresOf(sentences, answers);
      print(`${name}, as shown to people: precision ${precision}, recall ${recall}`);
      shown.push({ name, precision, recall });
    }

    const all = splits.flatMap(({ sentences }) => sentences);
    const typed = [...new Set(all.flatMap(({ labels }) => labels))].flatMap(keystrokes);
    const speed = {
      picker: await timeRequests(server.pid, typed, (q) => call(listSkills, { q })),
      detection: await timeRequests(
        server.pid,
        all.map(({ sentence }) => sentence),
        detect,
      ),
    };
    for (const kind of ['picker', 'detection'] as const) {
      const { requests, middleMs, p95Ms, slowestMs, processorMs } = speed[kind];
      print(
        `${kind}, ${requests} requests: middle ${middleMs} ms, 95th percentile ${p95Ms} ms ` +
          `${verdict(p95Ms <= targetMs[kind], 'within', `${targetMs[kind]} ms`)}, slowest ${slowestMs} ms` +
          (processorMs ? `, ${processorMs} ms each of the server's processor time` : ''),
      );
    }
    return { indexSeconds, shown, speed };
  } finally {
    await server.stop();
  }
}

if (!hasReferenceData) {
  process.stderr.write(
    'TRELLIS_REFERENCE_DATA must name a folder with ESCO and labelled sentences. See CONTRIBUTING.md.\n',
  );
  process.exit(1);
}

const folder = referenceFiles.skillExtraction;
const files =
  process.argv.length > 2
    ? process.argv.slice(2)
    : readdirSync(folder).flatMap((name) => (name.endsWith('.csv') ? [join(folder, name)] : []));
const splits = files.map((path) => ({ name: basename(path), sentences: readLabelled(path) }));
const database = process.env.TRELLIS_TEST_DATABASE_URL ? 'postgres' : 'embedded';

const cleanUp = setUpScratch();
try {
  print(`Loading ESCO into the ${database} database ...`);
  const settings = await newOrganisation(database);
  const imported = await trellis(settings, 'import', 'taxonomy', ...referenceFiles.esco);
  assert.equal(imported.code, 0, imported.stderr);

  const ranking = [];
  for (const split of splits) ranking.push(await measureRanking(settings, split));
  const results = { database, ranking, ...(await measureServer(settings, splits)) };
  mkdirSync('bench/results', { recursive: true });
  writeFileSync('bench/results/skills.json', `${JSON.stringify(results, null, 2)}\n`);
  print('Written to bench/results/skills.json');
} finally {
  await cleanUp();
}
