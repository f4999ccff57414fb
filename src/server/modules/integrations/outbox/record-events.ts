import { sql } from 'kysely';
import type { WebhookEvent } from '#contract/webhooks.ts';
import { applicationsMoved } from '#modules/applications/api.ts';
import { dutiesOpened } from '#modules/assignments/api.ts';
import { cardChanged } from '#modules/content/api.ts';
import {
  cardCompleted,
  completionCorrected,
  completionsImported,
  enrolmentBegun,
} from '#modules/learning/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { DomainEvent } from '#platform/events.ts';
import { enqueue } from '#platform/jobs.ts';
import { deliverJob } from './deliver.ts';
import { isLrsEnabled } from './settings.ts';

const itemsInMessage = 100;

/** With no subscriber, this is one read of a tiny table. With any, it is one insert and one job, however many ids there are. */
async function record(ctx: Context, event: WebhookEvent, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const subscribed = await ctx.db
    .selectFrom('destinations')
    .select(['id', 'kind', 'state'])
    .where(sql<boolean>`${event} = any(events)`)
    // One that was removed between here and the insert would fail the publisher.
    .forKeyShare()
    .execute();
  const isStoreOn =
    subscribed.some(({ kind }) => kind === 'lrs') && (await readSetting(ctx, isLrsEnabled));
  const targets = subscribed.filter(({ kind }) => kind === 'webhook' || isStoreOn);
  if (targets.length === 0) return;

  const now = ctx.clock.now();
  await sql`
    insert into deliveries (destination_id, event, subject_ids, created_at, due_at)
    select target, ${event}, array(select jsonb_array_elements_text(batch)::bigint), ${now}, ${now}
    from unnest(${targets.map(({ id }) => id)}::bigint[]) as target,
      jsonb_array_elements(${jsonb(inBatches(ids, itemsInMessage))}) as batch
  `.execute(ctx.db);
  if (targets.some(({ state }) => state === 'active')) await enqueue(ctx, deliverJob, undefined);
}

const follow = <Payload>(
  source: DomainEvent<Payload>,
  event: WebhookEvent,
  idsOf: (payload: Payload) => number[],
) =>
  source.subscribe({
    name: `integrations.record-${event}`,
    inTransaction: true,
    run: (ctx, payload) => record(ctx, event, idsOf(payload)),
  });

export const recordEvents = [
  follow(enrolmentBegun, 'learning.started', ({ enrolmentId }) => [enrolmentId]),
  follow(cardCompleted, 'learning.completed', ({ completionId }) => [completionId]),
  follow(completionsImported, 'learning.imported', ({ completions }) =>
    completions.map(({ completionId }) => completionId),
  ),
  follow(completionCorrected, 'learning.corrected', ({ correctionId }) => [correctionId]),
  follow(peopleChanged, 'person.changed', ({ personIds }) => personIds),
  follow(peopleChanged, 'person.left', ({ leftIds }) => leftIds),
  follow(cardChanged, 'card.changed', ({ cardId }) => [cardId]),
  follow(dutiesOpened, 'assignment.received', ({ dutyIds }) => dutyIds),
  ...(['confirmed', 'completed'] as const).map((reached) =>
    follow(applicationsMoved, `application.${reached}`, ({ moveIds, state }) =>
      state === reached ? moveIds : [],
    ),
  ),
];
