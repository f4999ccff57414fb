import { createReadStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard, isWithheld, openCard } from '#modules/content/api.ts';
import { detachFiles, replaceFiles, storeFile, type FileOwner } from '#modules/files/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { findStream, lockStream, openAsEditor } from './find-stream.ts';
import { downloadParts, forgetParts } from './media/playback.ts';
import { closeSession } from './media/signalling.ts';
import { remindedOf, streamRecording, whoMayOpen } from './notices.ts';
import type { StoredStream } from './tables.ts';

const ownerOf = (id: number) => ({ kind: 'stream', id });

export const recordingFiles: FileOwner = {
  kind: 'stream',
  async mayRead(ctx, [cardId = 0]) {
    if (ctx.actor.id === null) return false;
    const card = await openCard(ctx, cardId).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
    return card !== undefined && !(await isWithheld(ctx, card));
  },
};

/** Drops the host's session, in case their browser is still sending, and takes the recording into our own store. */
export const saveRecording: Job<{ cardId: number }> = {
  name: 'live.save-recording',
  async run(ctx, { cardId }) {
    const stream = await findStream(ctx, cardId);
    await closeSession(ctx, stream).catch((err: unknown) =>
      ctx.log.warn({ err }, 'a stream’s session could not be closed'),
    );
    if (stream.recording !== 'processing') return;

    const folder = join(ctx.services.config.dataDir, 'live', 'saving', stream.uuid);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await fetchRecording(ctx, stream, folder);
    } catch (err) {
      ctx.log.error({ err }, 'a recording could not be saved');
      await noteFailure(ctx, cardId, err);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },
};

async function fetchRecording(ctx: Context, stream: StoredStream, folder: string): Promise<void> {
  const { cardId } = stream;
  const parts = await downloadParts(ctx, stream, folder);
  // It is large, and most processes never need it.
  const { joinParts } = await import('./media/join-parts.ts');
  const whole = join(folder, 'whole.mp4');
  const seconds = await joinParts(parts, whole);
  if (seconds === 0) {
    await ctx.db
      .updateTable('streams')
      .set({ recording: 'none' })
      .where('cardId', '=', cardId)
      .execute();
    return;
  }

  const { slug } = await findCard(ctx, cardId);
  const content = { [Symbol.asyncIterator]: () => createReadStream(whole)[Symbol.asyncIterator]() };
  const file = await storeFile(ctx, { name: `${slug}.mp4`, content, kinds: ['video'] });
  await keepRecording(ctx, cardId, file.id, seconds);
  await forgetParts(ctx, stream);
}

/** Makes a stored file the video of a past stream's card. */
export function keepRecording(outer: Context, cardId: number, fileId: number, seconds: number) {
  return transaction(outer, async (ctx) => {
    await lockStream(ctx, cardId);
    await replaceFiles(ctx, ownerOf(cardId), [fileId]);
    await ctx.db
      .updateTable('streams')
      .set({ recording: 'ready', recordingFileId: fileId, recordingSeconds: seconds })
      .where('cardId', '=', cardId)
      .execute();

    const card = await findCard(ctx, cardId);
    if (!card.isLive) return;
    const missed = sql`${remindedOf(cardId)} except select person_id from stream_attendance where card_id = ${cardId}`;
    await notify(ctx, streamRecording, {
      key: `${cardId} ready`,
      to: whoMayOpen(cardId, sql`(${missed}) union select ${card.authorId}::bigint`),
      params: { variant: 'ready', cardId, title: card.title },
      path: paths.card(card),
    });
  });
}

function noteFailure(outer: Context, cardId: number, error: unknown) {
  return transaction(outer, async (ctx) => {
    if ((await lockStream(ctx, cardId)).recording !== 'processing') return;
    await ctx.db
      .updateTable('streams')
      .set({ recording: 'failed', recordingFailure: jsonb(toFailure(error)) })
      .where('cardId', '=', cardId)
      .execute();
    const card = await findCard(ctx, cardId);
    await notify(ctx, streamRecording, {
      key: `${cardId} failed`,
      to: [card.authorId],
      params: { variant: 'failed', cardId, title: card.title },
      path: paths.card(card),
    });
  });
}

export function retryStreamRecording(outer: Context, { id: cardId }: { id: number }) {
  return transaction(outer, async (ctx) => {
    await openAsEditor(ctx, cardId);
    if ((await lockStream(ctx, cardId)).recording !== 'failed')
      throw new Problem('recordingNotFailed');
    await ctx.db
      .updateTable('streams')
      .set({ recording: 'processing', recordingFailure: null })
      .where('cardId', '=', cardId)
      .execute();
    await retract(ctx, streamRecording, { about: { cardId } });
    await enqueue(ctx, saveRecording, { cardId });
  });
}

export function deleteStreamRecording(outer: Context, { id: cardId }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const { title } = await openAsEditor(ctx, cardId);
    if ((await lockStream(ctx, cardId)).recording !== 'ready') throw new Problem('notFound');
    await ctx.db
      .updateTable('streams')
      .set({ recording: 'none', recordingFileId: null, recordingSeconds: null })
      .where('cardId', '=', cardId)
      .execute();
    await detachFiles(ctx, ownerOf(cardId));
    await retract(ctx, streamRecording, { about: { cardId } });
    await recordAudit(ctx, 'stream.recording_deleted', {
      details: { cardId },
      personal: { title },
    });
  });
}
