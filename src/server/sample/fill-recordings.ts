import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as contract from '#contract/authoring.ts';
import { createCard } from '#modules/content/api.ts';
import { storeFile } from '#modules/files/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { sampleMediaFolder } from '../app/package-info.ts';
import { daysAgo, lookUp, type Sample } from './sample.ts';

/** A video, a sound recording and a PDF. */
export async function fillRecordings(now: Context, { people, skillId }: Sample): Promise<void> {
  const id = lookUp(people.map((person) => ({ ...person, name: person.persona })))('leader');
  const ctx = daysAgo(asPerson(now, id), 45);
  const store = async (name: string) =>
    (await storeFile(ctx, { name, content: await readFile(join(sampleMediaFolder, name)) })).id;
  const recording = async (name: string, type: string, seconds: number) => ({
    seconds,
    fileId: await store(`${name}.${type}`),
    captions: [{ fileId: await store(`${name}.vtt`), language: 'en' }],
  });
  const teaching = (name: string) => [{ id: skillId(name), level: 1 }];

  const cards = [
    {
      cardType: 'video',
      title: 'How a heat pump works',
      summary: 'The four steps of the cycle, in less than half a minute. It has no sound.',
      recording: await recording('heat-pump', 'webm', 24),
      skills: teaching('Heat pumps'),
      audience: 'public',
    },
    {
      cardType: 'audio',
      title: 'The first minute of an angry call',
      summary: 'Four things to do, in order, read by a synthetic voice.',
      recording: await recording('angry-call', 'mp3', 13.5),
      skills: teaching('Handling complaints'),
    },
    {
      cardType: 'file',
      title: 'Site visit checklist',
      summary: 'What to check before you start work in someone’s home, and before you leave.',
      attachment: { fileId: await store('site-visit-checklist.pdf') },
      durationMinutes: 3,
      skills: teaching('Health and safety'),
    },
  ];
  for (const card of cards)
    await createCard(
      ctx,
      contract.createCard.input.parse({ ...card, language: 'en', status: 'published' }),
    );
}
