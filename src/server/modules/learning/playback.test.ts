import { expect, test } from 'vitest';
import { completeCard, getPlayback, reportPlayback, startCard } from '#contract/learning.ts';
import { mergeStretches, playedPercent } from '#rules/playback.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePdf, sampleVtt, sampleWav } from '#testing/sample-files.ts';

test('a recording is completed by distinct seconds played, at a speed that is possible', async () => {
  const org = await newOrganisation();
  const listener = await org.person('Listener');
  const upload = async (content, name) => (await org.admin.uploadFile(content, name)).id;
  const [fileId, pdfId] = [
    await upload(sampleWav(), 'talk.wav'),
    await upload(samplePdf(), 'talk.pdf'),
  ];
  const captions = [{ fileId: await upload(sampleVtt(), 'talk.vtt'), language: 'en' }];
  const audio = (recording) => org.card({ cardType: 'audio', recording });
  await expect(audio({ fileId: pdfId, seconds: 5 })).rejects.toThrow('wrongKindOfFile');
  await expect(audio({ fileId })).rejects.toThrow('lengthUnknown');
  const card = await audio({ fileId, seconds: 1000, completionPercent: 80, captions });
  expect(card).toMatchObject({ durationMinutes: 17, captions: [{ language: 'en' }] });

  expect(await listener.refusal(completeCard, card)).toBe('cardNotSelfCompleted');
  await listener.call(startCard, card);
  const play = async (from, to) => {
    const answer = await listener.call(reportPlayback, {
      id: card.id,
      position: to,
      played: [{ from, to }],
    });
    return `${answer.playedPercent} ${answer.progress.state}`;
  };
  expect(await play(0, 1e-50)).toBe('0 in_progress');
  expect(await play(0, 1000)).toBe('0 in_progress');
  org.clock.set('2025-03-03T09:10:00Z');
  expect(await play(0, 400)).toBe('40 in_progress');
  expect(await play(0, 400)).toBe('40 in_progress');
  expect(await play(900, 5000)).toBe('50 in_progress');
  expect(await play(300, 690)).toBe('79 in_progress');
  expect(await listener.call(getPlayback, card)).toEqual({
    position: 690,
    playedPercent: 79,
    completionPercent: 80,
  });
  expect(await play(690, 700)).toBe('80 completed');
});

test('stretches are merged in any order, and a player that stops just short has played it all', () => {
  const stretches = [
    [5, 8],
    [0, 2],
    [7, 6],
    [1, 3],
    [6, 7],
    [20, 30],
  ].map(([from, to]) => ({ from, to }));
  expect(mergeStretches(stretches, 10)).toEqual([
    { from: 0, to: 3 },
    { from: 5, to: 8 },
  ]);
  expect([playedPercent(0, 10), playedPercent(599.4, 600), playedPercent(590, 600)]).toEqual([
    0, 100, 98,
  ]);
});
