import { expect, onTestFinished, test, vi } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { downloadFile, getFile } from '#contract/media.ts';
import { hasClamd, malwareText, prepareClamd } from '#testing/clamd.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { runWith } from '#testing/settings.ts';
import { fileScanned } from './api.ts';
import { scanFile, scanWaitingFiles } from './scan-file.ts';

test.skipIf(!hasClamd)('a file stays closed until clamd has passed it', async () => {
  const { admin, app, ctx, set } = await newOrganisation();
  const clamd = await prepareClamd();
  await runWith(app, { CLAMD_URL: clamd.url, CLAMD_MAX_MB: '12' });
  const announced = [];
  // On PostgreSQL, other connections see the verdict only once it is committed.
  const run = async ({ afterCommit }, { fileId }) =>
    void afterCommit.push(() => announced.push(fileId));
  const subscriptions = [fileScanned.subscribe({ name: 'note', inTransaction: true, run })];
  ctx.services.modules.push({ name: 'listener', subscriptions });
  onTestFinished(() => void ctx.services.modules.pop());

  const stateOf = async ({ id }) => {
    const { scan, availability } = await admin.call(getFile, { id });
    return `${scan}, ${availability}, ${await admin.refusal(downloadFile, { id })}`;
  };
  async function scanned(content) {
    const file = await admin.uploadFile(content, 'a.txt');
    await vi.waitUntil(() => announced.includes(file.id), { timeout: 60_000 });
    return file;
  }

  const early = await admin.uploadFile('While the scanner is down', 'a.txt');
  await scanFile.run(ctx, { fileId: early.id });
  expect(await stateOf(early)).toBe('processing, processing, FileIsProcessingPleaseWait');
  onTestFinished(await clamd.start());
  await scanWaitingFiles.run(ctx);
  expect(await stateOf(early)).toBe('clean, ready, not refused');

  const infected = await scanned(`${'a'.repeat(300_000)} ${malwareText}`);
  expect(await stateOf(infected)).toBe('detected, blocked, MalwareDetected');
  const { key } = await ctx.db
    .selectFrom('files')
    .select('key')
    .where('id', '=', infected.id)
    .executeTakeFirst();
  await expect.poll(async () => (await ctx.services.store.read(key))?.destroy()).toBeUndefined();
  const { items } = await admin.call(listAuditEntries, { action: 'file.malware_detected' });
  expect(items).toHaveLength(1);
  expect(JSON.stringify(items)).toContain('Trellis.Test');

  const [pastItsLimit, pastOurs] = [Buffer.alloc(11e6, 'a'), Buffer.alloc(13e6, 'a')];
  const large = [await scanned(pastItsLimit), await scanned(pastOurs)];
  for (const file of large) expect(await stateOf(file)).toBe('unscanned, ready, not refused');
  await set({ unscannedFiles: 'block' });
  for (const file of large) expect(await stateOf(file)).toBe('unscanned, blocked, fileUnscanned');
  await expect(admin.uploadFile(pastOurs, 'a.txt')).rejects.toThrow('fileUnscanned');
  expect(announced).toEqual([early, infected, ...large].map(({ id }) => id));
});
