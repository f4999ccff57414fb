import { sql, type Selectable } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { detachFiles } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { defineEvent } from '#platform/events.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { checkDeadlines } from './check-fields.ts';
import { thumbnails } from './policy.ts';

// Each of these takes an opportunity that has just been locked.
type Held = Selectable<Tables['opportunities']>;

/** Published under its lock. Everyone who is still waiting is to be answered. */
export const opportunityClosed = defineEvent<{ id: number }>('opportunities.closed');

/** A draft may lack what people need in order to judge it. */
export function checkComplete({ description }: { description: string }): void {
  if (description === '') throw invalidField('description', 'required');
}

export function firstShownAt({ clock }: Context, opensAt: Date | null): Date {
  return opensAt && opensAt > clock.now() ? opensAt : clock.now();
}

async function change(
  ctx: Context,
  { id, kind, title }: Held,
  values: Pick<Held, 'publishedAt' | 'closedAt'> & { status: 'published' | 'closed' },
): Promise<void> {
  await ctx.db
    .updateTable('opportunities')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
  await recordAudit(ctx, `opportunity.${values.status}`, {
    details: { opportunityId: id, kind, title },
  });
}

/** Publishes a draft, or opens again what was closed. */
export async function publishOpportunity(ctx: Context, opportunity: Held): Promise<void> {
  if (opportunity.status === 'published') return;
  checkComplete(opportunity);
  checkDeadlines(ctx, opportunity, opportunity.timeZone);
  const publishedAt = firstShownAt(ctx, opportunity.opensAt);
  await change(ctx, opportunity, { status: 'published', publishedAt, closedAt: null });
}

export async function closeOpportunity(ctx: Context, opportunity: Held): Promise<void> {
  const { id, status, publishedAt } = opportunity;
  if (status === 'closed') return;
  if (status === 'draft') throw new Problem('opportunityNotPublished');
  await change(ctx, opportunity, { status: 'closed', publishedAt, closedAt: ctx.clock.now() });
  await opportunityClosed.publish(ctx, { id });
}

export async function deleteDraft(ctx: Context, { id, status }: Held): Promise<void> {
  if (status !== 'draft') throw new Problem('opportunityPublished');
  await detachFiles(ctx, { kind: thumbnails.kind, id });
  await ctx.db.deleteFrom('opportunities').where('id', '=', id).execute();
}
