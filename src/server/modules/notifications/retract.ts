import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { MessageParams } from '#rules/messages.ts';
import { isAmong, type Audience } from './audience.ts';
import { announceChange, bulkSize } from './unseen.ts';

/** Each part that is given narrows it down. */
interface Selection {
  keys?: (string | number)[];
  /** Notices that have these among their `params`. */
  about?: MessageParams;
  from?: Audience;
}

/** Takes notices out of inboxes, and out of any mail that has not gone yet. The same key can then be told again. */
export async function retract(
  ctx: Context,
  kind: { key: string },
  { keys, about, from }: Selection,
): Promise<void> {
  let notices = ctx.db.selectFrom('notices').select('id').where('kind', '=', kind.key);
  if (keys) notices = notices.where(sql<boolean>`key = any(${keys.map(String)}::text[])`);
  if (about) notices = notices.where(sql<boolean>`params @> ${jsonb(about)}`);

  const { rows } = await sql<{ personId: number }>`
    with removed as (
      delete from notifications where notice_id in ${notices} and ${from ? isAmong('personId', from) : true} returning person_id
    )
    select distinct person_id from removed limit ${bulkSize + 1}
  `.execute(ctx.db);
  if (!from) await ctx.db.deleteFrom('notices').where('id', 'in', notices).execute();
  await announceChange(
    ctx,
    rows.map(({ personId }) => personId),
  );
}

/** Changes what a notice says, without telling anyone again. It is taken from all but `readers`, who may see the new words. */
export async function reword<Params extends MessageParams>(
  ctx: Context,
  kind: NotificationKind<Params>,
  key: string | number,
  changes: Partial<NoInfer<Params>>,
  readers: Audience,
): Promise<void> {
  const others = sql`(
    select person_id from notifications join notices on notices.id = notice_id where kind = ${kind.key} and key = ${String(key)}
    except select id from people where ${isAmong('id', readers)}
  )`;
  await retract(ctx, kind, { keys: [key], from: others });
  await sql`update notices set params = params || ${jsonb(changes)} where kind = ${kind.key} and key = ${String(key)}`.execute(
    ctx.db,
  );
}
