import { expect, test } from 'vitest';
import { listCertificates } from '#contract/certificates.ts';
import { completeCard } from '#contract/learning.ts';
import { downloadTranscriptPdf } from '#contract/records.ts';
import { recordPastCompletions } from '#modules/learning/api.ts';
import { transaction } from '#platform/context.ts';
import { serverEnglish } from '#platform/translate.ts';
import { completionSources } from '#rules/records.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { readPdf } from '#testing/pdf.ts';

test('a transcript runs over pages with its headings, totals and page numbers, in either direction', async () => {
  const org = await newOrganisation();
  await org.importPeople('Employee ID,Name,Email\n7,王小明,wang@example.com');
  const [wang, stranger] = [await org.employee('7'), await org.person('Stranger')];
  const monthly = await org.card({ title: 'السلامة أولا' });
  const past = Array.from({ length: 40 }, (_, month) => ({
    personId: wang.id,
    cardId: monthly.id,
    completedAt: new Date(Date.UTC(2021, month, 15)),
    score: 87.5,
    creditMinutes: 45,
    expiresAt: null,
  }));
  await transaction(org.ctx, (ctx) => recordPastCompletions(ctx, 'imported', past));
  await wang.call(
    completeCard,
    await org.card({ title: '信息安全', durationMinutes: 30, certificate: { validMonths: 12 } }),
  );
  const [{ code }] = (await wang.call(listCertificates)).items;
  const read = async (reader, year) =>
    readPdf((await reader.send(downloadTranscriptPdf, { personId: wang.id, year })).rawPayload);

  const pages = await read(wang);
  expect(pages).toHaveLength(3);
  for (const [index, { text }] of pages.entries())
    for (const part of ['Completed on', '王小明', `Page ${index + 1} of 3`])
      expect(text).toContain(part);
  const whole = pages.map(({ text }) => text).join('\n');
  expect(whole.match(/السلامة أولا/g)).toHaveLength(40);
  for (const part of ['信息安全', code, 'Valid until 3 Mar 2026', '15 Jan 2021', '87.5%'])
    expect(whole).toContain(part);
  expect(pages[2].text).toContain('Completions: 41 30.50');
  expect((await read(org.admin, 2024))[0].text).toContain('Completions: 4 3.00');
  expect((await read(wang, 2019))[0].text).toContain('Completions: 0 0.00');
  expect(await stranger.refusal(downloadTranscriptPdf, { personId: wang.id })).toBe('notFound');

  await org.ctx.db
    .updateTable('people')
    .set({ language: 'ar' })
    .where('id', '=', wang.id)
    .execute();
  const isTitleFirst = ([{ items }]) => {
    const xOf = (part) => items.find(({ text }) => text.includes(part)).x;
    return xOf('信息安全') < xOf(code);
  };
  expect([isTitleFirst(pages), isTitleFirst(await read(wang, 2025))]).toEqual([true, false]);
});

test('every source of a completion has its words', () => {
  expect(Object.keys(serverEnglish.transcript.sources)).toEqual([...completionSources]);
});
