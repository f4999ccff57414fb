import { expect, onTestFinished, test } from 'vitest';
import { createCard, updateCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { hasClamd, malwareText, prepareClamd } from '#testing/clamd.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { runWith } from '#testing/settings.ts';
import { scanWaitingFiles } from '../files/scan-file.ts';

test.skipIf(!hasClamd)(
  'a card waits for its file’s scan, and then goes live or fails',
  async () => {
    const org = await newOrganisation();
    const [author, reader] = [await org.person('Author'), await org.person('Reader')];
    const clamd = await prepareClamd();
    await runWith(org.app, { CLAMD_URL: clamd.url });
    const holding = async (content) => ({
      cardType: 'file',
      title: 'Notes',
      status: 'published',
      attachment: { fileId: (await author.uploadFile(content, 'notes.txt')).id },
    });
    const [clean, infected, replacement] = [
      await holding('Fine'),
      await holding(malwareText),
      await holding('Newer'),
    ];
    const cards = [await author.call(createCard, clean), await author.call(createCard, infected)];
    const statuses = () =>
      Promise.all(cards.map(async (card) => (await author.call(getCard, card)).status));
    expect(await statuses()).toEqual(['processing', 'processing']);
    expect(await reader.refusal(getCard, cards[0])).toBe('cardNotAvailable');

    const live = await author.call(createCard, {
      cardType: 'link',
      title: 'Live',
      url: 'https://example.com',
      status: 'published',
    });
    const body = `<p><img src="/api/v1/files/${replacement.attachment.fileId}/content"></p>`;
    expect(await author.refusal(updateCard, { ...live, body })).toBe('cardFileProcessing');

    onTestFinished(await clamd.start());
    await scanWaitingFiles.run(org.ctx);
    await expect.poll(statuses, { timeout: 60_000 }).toEqual(['published', 'error']);
    expect(await author.inbox()).toEqual(['“Notes” could not be published. Open it to see why']);
    const { id, version } = cards[1];
    expect(await author.refusal(updateCard, { ...infected, id, version })).toBe('cardFileBlocked');
    expect((await author.call(updateCard, { ...replacement, id, version })).status).toBe(
      'published',
    );
  },
);
