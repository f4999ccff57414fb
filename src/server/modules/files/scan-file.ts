import { recordAudit } from '#modules/audit/api.ts';
import { scanWithClamd, type Verdict } from '#platform/clamd.ts';
import { transaction, type Context } from '#platform/context.ts';
import { defineEvent } from '#platform/events.ts';
import type { Job } from '#platform/module.ts';
import { errorMessage } from '#platform/problem.ts';
import { selectMedia } from './read-files.ts';
import type { StoredMedia } from './tables.ts';

export const fileScanned = defineEvent<{ fileId: number }>('file.scanned');

/** clamd passes a file over its `MaxFileSize` without reading it, so it must not even be asked. */
export const isTooLargeToScan = (ctx: Context, size: number) =>
  size > (ctx.services.config.clamd?.maxBytes ?? Infinity);

/** Undefined while the scanner cannot say. */
async function verdictOn(ctx: Context, file: StoredMedia): Promise<Verdict | undefined> {
  const { config, store } = ctx.services;
  if (!config.clamd || isTooLargeToScan(ctx, file.size)) return { scan: 'unscanned' };
  const content = await store.read(file.key);
  if (!content) return undefined;
  try {
    return await scanWithClamd(config.clamd, content, file.size);
  } catch (error) {
    ctx.log.warn({ fileId: file.id, cause: errorMessage(error) }, 'the malware scan must wait');
    return undefined;
  } finally {
    content.destroy();
  }
}

async function scan(outer: Context, file: StoredMedia): Promise<void> {
  const verdict = await verdictOn(outer, file);
  if (!verdict) return;

  await transaction(outer, async (ctx) => {
    const changed = await ctx.db
      .updateTable('files')
      .set({ scan: verdict.scan })
      .where('id', '=', file.id)
      .where('scan', '=', 'processing')
      .returning('id')
      .executeTakeFirst();
    if (!changed) return;
    if (verdict.scan === 'detected')
      await recordAudit(ctx, 'file.malware_detected', {
        personId: file.uploadedBy ?? undefined,
        details: { fileId: file.id, threat: verdict.threat },
        personal: { fileName: file.name },
      });
    await fileScanned.publish(ctx, { fileId: file.id });
  });
  // The row stays, so that whatever shows the file can say what became of it.
  if (verdict.scan === 'detected') await outer.services.store.remove(file.key);
}

const waiting = (ctx: Context) => selectMedia(ctx).where('scan', '=', 'processing').orderBy('id');

export const scanFile: Job<{ fileId: number }> = {
  name: 'files.scan',
  async run(ctx, { fileId }) {
    const file = await waiting(ctx).where('id', '=', fileId).executeTakeFirst();
    if (file) await scan(ctx, file);
  },
};

/** Files that came while the scanner was down stay closed until this finds it up again. */
export const scanWaitingFiles: Job = {
  name: 'files.scan-waiting',
  schedule: '*/2 * * * *',
  async run(ctx) {
    for (const file of await waiting(ctx).execute()) await scan(ctx, file);
  },
};
