import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { archiveCard, createCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { completeCard, getProgress, reportPlayback } from '#contract/learning.ts';
import * as live from '#contract/live.ts';
import { getFile } from '#contract/media.ts';
import { setFollow } from '#contract/social.ts';
import { storeFile } from '#modules/files/api.ts';
import { asPerson } from '#platform/context.ts';
import { priced } from '#testing/billing.ts';
import { republish } from '#testing/cards.ts';
import { newStream } from '#testing/live.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { beginBroadcast, keepRecording } from './api.ts';
import { tendStreams } from './module.ts';

async function newStudio() {
  const org = await newOrganisation();
  const [hana, vic, wes] = [
    await org.person('Hana'),
    await org.person('Vic'),
    await org.person('Wes'),
  ];
  const start = org.clock.now().getTime();
  return {
    org,
    hana,
    vic,
    wes,
    /** As `startStream`, without asking for a media server. */
    begin: ({ id }, studio = 'one') => beginBroadcast(asPerson(org.ctx, hana.id), { id, studio }),
    at: (seconds) => org.clock.set(new Date(start + seconds * 1000).toISOString()),
    settled: (card) =>
      vi.waitUntil(async () => !(await hana.call(live.getStream, card)).isSettling, {
        timeout: 60_000,
      }),
  };
}

const tomorrow = { day: '2025-03-04', from: '10:00', to: '10:30', timeZone: 'Europe/Paris' };
const stateOf = async (person, card) => (await person.call(getProgress, card)).state;

test('followers in the audience hear of a stream, and a reminder follows it through a move, its start and a cancellation', async () => {
  const { org, hana, vic, wes, begin } = await newStudio();
  const refusalOf = (stream) =>
    hana.refusal(createCard, { cardType: 'video_stream', title: 'A', status: 'published', stream });
  expect(await refusalOf({ day: '2025-03-04' })).toBe('invalidInput stream.from required');
  expect(await refusalOf({ ...tomorrow, day: '2025-03-02' })).toBe(
    'invalidInput stream.day timePassed',
  );

  for (const fan of [vic, wes]) await fan.call(setFollow, { personId: hana.id, isFollowing: true });
  const card = await newStream(hana, tomorrow, { audience: 'chosen', personIds: [vic.id] });
  expect(card).toMatchObject({
    durationMinutes: 30,
    videoStream: { status: 'upcoming', videoStreamType: 'agora_video_stream' },
  });
  expect(await vic.inbox()).toEqual(['Hana has scheduled the live stream “Town hall”']);
  expect((await vic.call(live.listStreams)).items).toMatchObject([
    { id: card.id, stream: { startsAt: '2025-03-04T09:00:00.000Z' } },
  ]);
  expect((await wes.call(live.listStreams)).total).toBe(0);

  await vic.call(live.setStreamReminder, { id: card.id, isWanted: true });
  await republish(hana, card, () => ({ stream: { ...tomorrow, from: '10:10' } }));
  for (const time of ['08:50', '08:56', '08:57']) {
    org.clock.set(`2025-03-04T${time}:00Z`);
    await tendStreams.run(org.ctx);
  }
  await begin(card);
  expect(await vic.inbox()).toEqual([
    'Hana is live: “Town hall”',
    'The live stream “Town hall” begins soon',
    'The live stream “Town hall” has changed',
    'The live stream “Town hall” is in your calendar',
    'Hana has scheduled the live stream “Town hall”',
  ]);
  expect(await wes.inbox()).toEqual([]);

  const other = await newStream(hana, { ...tomorrow, day: '2025-03-05' }, { title: 'Demo' });
  await wes.call(live.setStreamReminder, { id: other.id, isWanted: true });
  await hana.call(archiveCard, other);
  expect(await wes.inbox()).toEqual([
    expect.stringContaining('“Demo” is off your calendar'),
    'The live stream “Demo” is in your calendar',
  ]);
  const entries = await org.ctx.db
    .selectFrom('notices')
    .select('calendar')
    .where('kind', '=', 'streamInvitation')
    .orderBy('id')
    .execute();
  expect(entries.map(({ calendar }) => calendar)).toMatchObject([
    { key: `stream-${card.id}`, sequence: 1, when: { start: '2025-03-04T09:00:00.000Z' } },
    { key: `stream-${card.id}`, sequence: 2, when: { start: '2025-03-04T09:10:00.000Z' } },
    { key: `stream-${other.id}`, isCancelled: false },
    { key: `stream-${other.id}`, isCancelled: true, when: { start: '2025-03-05T09:00:00.000Z' } },
  ]);

  await org.set({ areLiveStreamsEnabled: false });
  expect(await refusalOf({})).toBe('featureOff');
});

test('attendance is a share of the time on air, and a stream whose host has gone ends by itself', async () => {
  const { org, hana, vic, wes, begin, at, settled } = await newStudio();
  const [card, second] = [await newStream(hana), await newStream(hana)];
  const { id } = card;
  const onAir = (isOnAir = true, studio = 'one') =>
    hana.call(live.reportOnAir, { id, studio, isOnAir });
  const watch = (viewer, isWatching = true) => viewer.call(live.reportWatching, { id, isWatching });
  const room = () => wes.call(live.getStreamRoom, card);
  expect(await vic.refusal(live.reportWatching, { id, isWatching: true })).toBe('streamNotLive');

  await begin(card);
  await expect(begin(card, 'two')).rejects.toMatchObject({ code: 'alreadyLive' });
  await expect(begin(second)).rejects.toMatchObject({ code: 'alreadyLive' });
  expect((await hana.call(live.getStream, second)).busyStudio).toBe('one');
  for (const seconds of [0, 20, 40]) {
    at(seconds);
    await onAir();
    // More reports earn no more.
    for (const viewer of [vic, wes, wes]) await watch(viewer);
  }
  expect(await room()).toMatchObject({ status: 'live', isHostPresent: true, viewers: 2 });
  await watch(wes, false);
  expect((await room()).viewers).toBe(1);

  // The host's connection is lost without a word, and they come back in another window.
  at(200);
  await tendStreams.run(org.ctx);
  expect(await room()).toMatchObject({ status: 'live', isHostPresent: false, viewers: 0 });
  await begin(card, 'two');
  await onAir(false, 'one');
  for (const seconds of [200, 220, 240]) {
    at(seconds);
    await onAir(true, 'two');
    await watch(vic);
  }
  expect(await hana.refusal(live.reportOnAir, { id, studio: 'one', isOnAir: true })).toBe(
    'alreadyLive',
  );

  at(241 + 300);
  await tendStreams.run(org.ctx);
  await settled(card);
  expect(await wes.call(live.getStream, card)).toMatchObject({
    status: 'past',
    endedAt: '2025-03-03T09:04:00.000Z',
    attendedPercent: 50,
    recording: 'none',
  });
  expect([await stateOf(vic, card), await stateOf(wes, card)]).toEqual([
    'completed',
    'in_progress',
  ]);
  expect((await hana.call(live.listStreamAttendance, card)).items).toMatchObject([
    { person: { name: 'Vic' }, seconds: 80, percent: 100 },
    { person: { name: 'Wes' }, seconds: 40, percent: 50 },
  ]);
  expect(await vic.refusal(live.listStreamAttendance, card)).toBe('forbidden');
  await expect(begin(card)).rejects.toMatchObject({ code: 'streamOver' });
});

test('tokens, the chat and the recording follow the audience and the gates, and the recording completes the card', async () => {
  const { org, hana, vic, wes, begin, at } = await newStudio();
  const outsider = await org.person('Otto');
  const first = await org.card();
  const fields = {
    audience: 'chosen',
    personIds: [vic.id, wes.id],
    gates: { prerequisiteIds: [first.id] },
  };
  const card = await newStream(hana, {}, fields);
  const { id } = card;
  await vic.call(completeCard, first);
  const token = (person, role) => person.refusal(live.createStreamToken, { id, role });
  expect(await token(vic, 'viewer')).toBe('streamNotLive');

  await begin(card);
  expect([await token(hana, 'host'), await token(vic, 'viewer')]).toEqual([
    'not refused',
    'not refused',
  ]);
  for (const other of [vic, org.admin]) expect(await token(other, 'host')).toBe('notStreamHost');
  const entrances = [
    [live.createStreamToken, { id, role: 'viewer' }],
    [live.getStreamRoom, { id }],
    [live.sendStreamMessage, { id, text: 'Hello' }],
    [live.reportWatching, { id, isWatching: true }],
  ];
  for (const [endpoint, input] of entrances) {
    expect(await wes.refusal(endpoint, input)).toBe('streamWithheld');
    expect(await outsider.refusal(endpoint, input)).toBe('cardNoAccess');
  }

  expect(await vic.refusal(live.endStream, card)).toBe('forbidden');
  await org.admin.call(live.endStream, card);
  expect(await token(hana, 'host')).toBe('streamOver');
  const playing = { id, position: 20, played: [{ from: 0, to: 20 }] };
  expect(await vic.refusal(reportPlayback, playing)).toBe('fileNotAvailable');

  const content = readFileSync('sample-media/heat-pump.webm');
  const file = await storeFile(org.ctx, { name: 'talk.webm', content });
  await keepRecording(org.ctx, id, file.id, 24);
  const fileOf = async (person) => (await person.call(getCard, { id: String(id) })).file;
  expect([(await fileOf(vic)).id, await fileOf(wes)]).toEqual([file.id, null]);
  for (const other of [wes, outsider, org.visitor()])
    expect(await other.refusal(getFile, file)).toBe('fileNotAvailable');
  at(30);
  expect((await vic.call(reportPlayback, playing)).progress.state).toBe('completed');

  expect(await vic.refusal(getFile, file)).toBe('not refused');
  await hana.call(live.deleteStreamRecording, card);
  expect([await fileOf(vic), await vic.refusal(getFile, file)]).toEqual([null, 'fileNotAvailable']);
});

test('a paid stream gives no token to someone who has not bought it', async () => {
  const { org, vic } = await newStudio();
  await org.set({ isWalletEnabled: true });
  const { id } = await newStream(org.admin, {}, priced(5));
  await beginBroadcast(asPerson(org.ctx, org.admin.id), { id, studio: 'one' });
  expect(await vic.refusal(live.createStreamToken, { id, role: 'viewer' })).toBe('streamWithheld');
});

test('a host removes messages and mutes people, and a chat has a pace and an end', async () => {
  const { hana, vic, wes, begin, at } = await newStudio();
  const card = await newStream(hana);
  const { id } = card;
  const say = (person, text) => person.refusal(live.sendStreamMessage, { id, text });
  const texts = async () =>
    (await wes.call(live.getStreamRoom, card)).messages.map(({ text }) => text);
  for (const text of ['1', '2', '3', '4', '<b>5</b>']) await say(vic, text);
  expect(await say(vic, '6')).toBe('chatTooFast');
  expect(await say(wes, ' ')).toBe('invalidInput text required');

  const [one, two] = (await vic.call(live.getStreamRoom, card)).messageIds;
  expect(await wes.refusal(live.removeStreamMessage, { id, messageId: one })).toBe('forbidden');
  await hana.call(live.removeStreamMessage, { id, messageId: one });
  await vic.call(live.removeStreamMessage, { id, messageId: two });
  expect(await texts()).toEqual(['3', '4', '<b>5</b>']);

  at(11);
  const muting = { id, personId: vic.id, isMuted: true };
  expect(await wes.refusal(live.muteInStream, muting)).toBe('forbidden');
  await hana.call(live.muteInStream, muting);
  expect(await say(vic, '6')).toBe('chatMuted');
  expect(await vic.call(live.getStreamRoom, card)).toMatchObject({ isMuted: true, muted: [] });
  expect((await hana.call(live.getStreamRoom, card)).muted).toEqual([{ id: vic.id, name: 'Vic' }]);
  await hana.call(live.muteInStream, { ...muting, isMuted: false });
  expect(await say(vic, '6')).toBe('not refused');

  await republish(hana, card, () => ({ stream: { hasChat: false } }));
  expect([await say(vic, '7'), await texts()]).toEqual(['chatClosed', []]);
  await republish(hana, card, () => ({ stream: {} }));
  await begin(card);
  await hana.call(archiveCard, card);
  expect((await vic.call(live.getStream, card)).status).toBe('past');
  expect(await say(vic, '7')).toBe('chatClosed');
});
