import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as contract from '#contract/authoring.ts';
import { createCard } from '#modules/content/api.ts';
import { storeFile } from '#modules/files/api.ts';
import * as live from '#modules/live/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { sampleMediaFolder } from '../app/package-info.ts';
import { dayIn, daysAgo, lookUp, type Sample } from './sample.ts';

/** A stream that is past, with its chat and a recording, and one to come. Neither needs a media server. */
export async function fillStreams(now: Context, { people }: Sample): Promise<void> {
  const idOf = lookUp(people.map((person) => ({ ...person, name: person.persona })));
  const then = { ...daysAgo(now, 50), isSilent: true };
  const host = asPerson(then, idOf('leader'));
  const publish = (fields: object) =>
    createCard(
      host,
      contract.createCard.input.parse({
        cardType: 'video_stream',
        language: 'en',
        status: 'published',
        ...fields,
      }),
    );

  await publish({
    title: 'Ask me anything: the year ahead',
    summary: 'Ten minutes on our plans, and then whatever you ask in the chat.',
    stream: { day: dayIn(now, 9), from: '14:00', to: '14:45' },
  });

  const id = await publish({
    title: 'Live from the training room',
    summary: 'A quick sketch of the refrigerant cycle, with questions from the chat.',
    durationMinutes: 1,
  });
  await live.beginBroadcast(host, { id, studio: 'sample' });
  const chat = [
    ['manager', 'Does this still work when it is freezing outside?'],
    ['leader', 'Yes. The refrigerant is colder still, so it goes on taking heat from the air.'],
    ['recruiter', 'That is the first time that it has made sense to me. Thank you!'],
  ] as const;
  for (const [persona, text] of chat)
    await live.sendStreamMessage(asPerson(then, idOf(persona)), { id, text });
  await live.endStream(host, { id });

  const content = await readFile(join(sampleMediaFolder, 'heat-pump.webm'));
  const file = await storeFile(host, { name: 'training-room.webm', content });
  await live.keepRecording(host, id, file.id, 24);
}
