import { sql } from 'kysely';
import type { Gates } from '#contract/card-terms.ts';
import {
  findEditableCard,
  idsEverAt,
  isVisibleCard,
  type CardRule,
  type FoundCard,
} from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf, lock } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { approvalGates, cardGates, cardLists, hasGates } from '#rules/gates.ts';
import { gatekeeper } from './gatekeeper.ts';

const everNamed = (cardId: number, list: string) => idsEverAt(cardId, `gates.${list}[*]`);

const everRequired = (cardId: number) =>
  sql`(${sql.join(
    cardGates.map((gate) => everNamed(cardId, cardLists[gate])),
    sql` union `,
  )})`;

const requiredIn = (gates: Gates) =>
  cardGates.flatMap((gate) =>
    gates[cardLists[gate]].map((id) => ({ id, field: `gates.${cardLists[gate]}` })),
  );

/** A card that was named earlier stays, even if it has since been closed to this editor. */
async function checkRequired(ctx: Context, cardId: number, gates: Gates): Promise<void> {
  const required = requiredIn(gates);
  if (required.length === 0) return;
  const ids = required.map(({ id }) => id);
  const known = await idsFrom(
    ctx.db,
    sql`select id from cards card where ${isAnyOf('id', ids)} and course_id is null and published_at is not null
      and (${isVisibleCard(ctx)} or id in ${everRequired(cardId)})`,
  );
  for (const [index, { id, field }] of required.entries()) {
    if (id === cardId) throw invalidField(field, 'requiresItself');
    if (ids.indexOf(id) < index) throw invalidField(field, 'repeated');
    if (!known.includes(id)) throw invalidField(field, 'unknownItem');
  }
}

async function checkReady(ctx: Context, gates: Gates): Promise<void> {
  const { evaluation, acknowledgement, signature } = gates;
  for (const gate of approvalGates) {
    if (gates[gate]?.by !== 'people') continue;
    const present = await idsFrom(
      ctx.db,
      sql`select id from people where ${isAnyOf('id', gates[gate].personIds)} and status <> 'left'`,
    );
    if (present.length === 0) throw invalidField(`gates.${gate}.personIds`, 'noApprover');
  }
  if (evaluation?.questions.length === 0) throw invalidField('gates.evaluation', 'noQuestions');
  const unwritten = evaluation?.questions.findIndex(({ text }) => text === '') ?? -1;
  if (unwritten >= 0)
    throw invalidField(`gates.evaluation.questions.${unwritten}.text`, 'required');
  if (acknowledgement?.statement === '')
    throw invalidField('gates.acknowledgement.statement', 'required');
  if (signature?.meaning === '') throw invalidField('gates.signature.meaning', 'required');
}

/** Two cards that wait for each other, by gates or as a pathway waits for its items, could never be completed. */
async function refuseCircle(ctx: Context, card: FoundCard, gates: Gates): Promise<void> {
  const edges = sql`(
    select card_id as from_id, required_id as to_id from card_requirements
    union all select outline_id, card_id from outline_items where not is_optional
  )`;
  const { rows } = await sql<{ id: number; title: string }>`
    with recursive reached (first_id, id) as (
      select to_id, to_id from ${edges} edge where from_id = ${card.id}
      union select first_id, to_id from reached join ${edges} edge on from_id = reached.id
    )
    select cards.id, title from reached join cards on cards.id = first_id where reached.id = ${card.id} limit 1
  `.execute(ctx.db);
  const [first] = rows;
  if (!first) return;
  const field = requiredIn(gates).find(({ id }) => id === first.id)?.field ?? 'outline';
  throw invalidField(field, 'waitsForThis', { title: first.title });
}

export const gateRule: CardRule = {
  async prepare(ctx, card, fields) {
    await checkRequired(ctx, card.id, fields.gates);
    return fields;
  },

  async publish(ctx, card, { gates, audience }) {
    if (card.courseId) return;
    if (audience === 'public' && hasGates(gates))
      throw invalidField('audience', 'publicHasNoGates');
    await checkReady(ctx, gates);

    const rows = requiredIn(gates).map(({ id }) => ({ cardId: card.id, requiredId: id }));
    const holdsOthers = card.cardType === 'pathways' || card.cardType === 'journey';
    // Two authors could otherwise each close one half of a circle.
    if (rows.length > 0 || holdsOthers) await lock(ctx.db, 'card requirements');
    await ctx.db.deleteFrom('cardRequirements').where('cardId', '=', card.id).execute();
    if (rows.length > 0) await ctx.db.insertInto('cardRequirements').values(rows).execute();
    if (rows.length > 0 || holdsOthers) await refuseCircle(ctx, card, gates);
  },

  async withholds(ctx, card) {
    const { id } = ctx.actor;
    return id !== null && (await gatekeeper.findHindrance(ctx, id, card, 'start')) !== undefined;
  },
};

export async function listGateNames(ctx: Context, { id }: { id: number }) {
  await findEditableCard(ctx, id);
  const cards = await ctx.db
    .selectFrom('cards')
    .select(['id', 'title as name'])
    .select([
      sql<boolean>`status = 'published'`.as('isLive'),
      sql<boolean>`audience = 'chosen'`.as('isLimited'),
    ])
    .where(sql<boolean>`id in ${everRequired(id)}`)
    .execute();
  const people = await ctx.db
    .selectFrom('people')
    .select(['id', 'name'])
    .where(sql<boolean>`id in ${everNamed(id, '*.personIds')}`)
    .execute();
  return { cards, people };
}
