import { gunzipSync } from 'node:zlib';
import { sql, type RawBuilder } from 'kysely';
import { scormSave, type ScormSave } from '#contract/scorm-saves.ts';
import { setPercent } from '#modules/learning/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { ContentRoute } from '#platform/http/content-server.ts';
import { errorCode, errorMessage, Problem } from '#platform/problem.ts';
import { validate } from '#rules/field-errors.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { meetsRule, type CompletionRule } from '#rules/scorm/results.ts';
import { applySplice } from '#rules/scorm/splice.ts';
import { suspendDataIn } from './attempts.ts';
import { completeIfEarned } from './complete-attempt.ts';
import { readWriterToken } from './tokens.ts';

type SavedItem = ScormSave['items'][number];

/** An item's new suspend data as it is stored, or null if it has not changed. */
async function suspendDataOf(ctx: Context, attemptId: number, item: SavedItem) {
  const splice = item.suspendData;
  if (!splice) return null;
  const stored =
    splice.keepStart + splice.keepEnd === 0
      ? undefined
      : await ctx.db
          .selectFrom('scormItems')
          .select('suspendData')
          .where('attemptId', '=', attemptId)
          .where('item', '=', item.index)
          .executeTakeFirst();
  const text = applySplice(suspendDataIn(stored?.suspendData), splice);
  if (text.length > limits.scormSuspendData)
    throw new Problem('scormSaveTooLarge', { limit: limits.scormSuspendData });
  return JSON.stringify(text);
}

/** The writes that follow the attempt's own, each of which does nothing unless that one happened. */
async function writesOf(ctx: Context, attemptId: number, { items, calls }: ScormSave) {
  const writes: RawBuilder<unknown>[] = [];
  const rows = [];
  for (const item of items) {
    const data = await suspendDataOf(ctx, attemptId, item);
    rows.push({ item: item.index, round: item.state.round, state: item.state, data });
  }
  const answers = items.flatMap(({ index: item, state: { round }, answers: given }) =>
    Object.entries(given).map(([position, fields]) => ({ item, round, position, fields })),
  );

  if (rows.length > 0) {
    writes.push(sql`, items as (
      insert into scorm_items (attempt_id, item, round, state, suspend_data)
      select id, item, round, state, data
      from attempt, jsonb_to_recordset(${jsonb(rows)}) as sent (item int, round int, state jsonb, data text)
      where item < item_count
      on conflict (attempt_id, item) do update set round = excluded.round, state = excluded.state,
        suspend_data = coalesce(excluded.suspend_data, scorm_items.suspend_data)
    )`);
  }
  if (answers.length > 0) {
    writes.push(sql`, answers as (
      insert into scorm_answers (attempt_id, item, round, position, fields)
      select id, item, round, position, fields
      from attempt, jsonb_to_recordset(${jsonb(answers)}) as sent (item int, round int, position int, fields jsonb)
      where item < item_count
      on conflict (attempt_id, item, round, position) do update set fields = excluded.fields
    )`);
  }
  if (calls.length > 0) {
    writes.push(sql`, trace as (
      insert into scorm_traces (attempt_id, slot, visit, visited_at, calls)
      select id, saves % ${sql.lit(limits.scormTracedSaves)}, visit, visited_at, ${jsonb(calls)} from attempt
      on conflict (attempt_id, slot) do update set visit = excluded.visit, visited_at = excluded.visited_at, calls = excluded.calls
    )`);
  }
  return writes;
}

const earliestVisit = (ctx: Context) => fromNow(ctx.clock, -limits.scormVisitHours, 'hours');

/** Why a save changed nothing. It returns only if a later save has overtaken it, which holds all that it did. */
async function refuseUnlessOvertaken(ctx: Context, attemptId: number, hash: string) {
  const attempt = await ctx.db
    .selectFrom('scormAttempts as attempt')
    .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
    .innerJoin('people', 'people.id', 'personId')
    .select(['writerHash', 'visit', 'visitedAt', 'endedAt', 'earnedAt', 'isCurrent', 'status'])
    .where('attempt.id', '=', attemptId)
    .executeTakeFirst();
  if (attempt && attempt.writerHash !== hash && attempt.visit > 1)
    throw new Problem('scormOpenElsewhere');
  if (
    attempt?.writerHash !== hash ||
    attempt.visitedAt < earliestVisit(ctx) ||
    attempt.status === 'left'
  )
    throw new Problem('scormTokenInvalid');
  if (attempt.endedAt || !attempt.isCurrent) throw new Problem('scormAttemptEnded');
  return { isEarned: attempt.earnedAt !== null };
}

interface Saved {
  enrolmentId: number;
  percent: number;
  rule: CompletionRule;
  isEarned: boolean;
}

/** Stores a save whole or not at all, in one statement, since learners send thousands a minute. */
export async function saveAttempt(ctx: Context, save: ScormSave): Promise<{ isEarned: boolean }> {
  const { attemptId, hash } = readWriterToken(save.token);
  const { outcome } = save;
  const { rows } = await sql<Saved>`${prepared}
    with attempt as (
      update scorm_attempts set
        completion = ${outcome.completion}, success = ${outcome.success}, score = ${outcome.score}, percent = ${outcome.percent},
        seconds = ${save.seconds}, current_item = ${save.current}, sequencing = coalesce(${save.sequencing ?? null}, sequencing),
        stored_visit = visit, stored_number = ${save.number}, saves = saves + 1, saved_at = ${ctx.clock.now()}
      where id = ${attemptId} and writer_hash = ${hash} and ended_at is null and visited_at >= ${earliestVisit(ctx)}
        and (stored_visit, stored_number) < (visit, ${save.number}::int)
        and (select is_current and (select status <> 'left' from people where id = person_id) from enrolments where id = enrolment_id)
      returning id, enrolment_id, item_count, saves, visit, visited_at, earned_at
    ) ${sql.join(await writesOf(ctx, attemptId, save), sql``)}
    select enrolment_id, earned_at is not null as is_earned,
      (select percent from enrolments where id = enrolment_id),
      (select parts -> 'scorm' ->> 'rule' from cards where id = (select card_id from enrolments where id = enrolment_id)) as rule
    from attempt
  `.execute(ctx.db);

  const [saved] = rows;
  if (!saved) return refuseUnlessOvertaken(ctx, attemptId, hash);
  if (saved.isEarned) return { isEarned: true };
  // Many courses say `completed` as their test begins. Only when the session ends is it sure that no result will follow.
  const awaitsResult =
    save.isRunning && saved.rule === 'not_failed' && outcome.success === 'unknown';
  if (meetsRule(saved.rule, outcome) && !awaitsResult)
    return { isEarned: await completeIfEarned(ctx, attemptId) };

  // A course that is over, and failed, is still short of done.
  const percent = Math.min(99, Math.floor(outcome.percent));
  if (percent !== saved.percent) await setPercent(ctx, saved.enrolmentId, percent);
  return { isEarned: false };
}

function parseSave(body: Buffer): ScormSave {
  let sent: unknown;
  try {
    const isGzipped = body[0] === 0x1f;
    const text = isGzipped ? gunzipSync(body, { maxOutputLength: limits.scormSaveBytes }) : body;
    sent = JSON.parse(text.toString());
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE')
      throw new Problem('bodyTooLarge', { limit: inMegabytes(limits.scormSaveBytes) });
    throw new Problem('badRequest', { cause: errorMessage(error) });
  }
  const result = validate(scormSave, sent);
  if (result.errors) throw new Problem('invalidInput', {}, result.errors);
  return result.data;
}

export const saveRoute: ContentRoute = {
  method: 'POST',
  path: '/scorm/save',
  bodyLimit: limits.scormSaveBytes,
  async handle({ body, enter }) {
    const save = parseSave(body);
    return { json: await saveAttempt(await enter(readWriterToken(save.token).orgId), save) };
  },
};
