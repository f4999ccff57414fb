import { sql } from 'kysely';
import type { CardFields } from '#contract/authoring.ts';
import { selectGroups } from '#modules/groups/api.ts';
import { flag, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { publicTypes } from '#rules/cards.ts';
import { findSavedFields } from './saved-fields.ts';

export const arePublicCardsAllowed = flag('arePublicCardsAllowed', 'publicCards', false);

/** Returns the groups and people to store. */
export async function checkAudience(ctx: Context, card: { id: number }, fields: CardFields) {
  if (fields.audience !== 'chosen') return { groupIds: [], personIds: [] };
  const groupIds = [...new Set(fields.groupIds)];
  const personIds = [...new Set(fields.personIds)];

  // Another editor may have chosen a group that this one may not know of.
  const before = (await findSavedFields(ctx, card.id))?.groupIds ?? [];
  const added = groupIds.filter((id) => !before.includes(id));
  const known = await selectGroups(ctx).where(isAnyOf('groups.id', added)).execute();
  if (known.length < added.length) throw invalidField('groupIds', 'unknownItem');

  const people = await ctx.db
    .selectFrom('people')
    .select('id')
    .where(isAnyOf('id', personIds))
    .execute();
  if (people.length < personIds.length) throw invalidField('personIds', 'unknownItem');
  return { groupIds, personIds };
}

export async function checkAudienceForPublishing(ctx: Context, fields: CardFields): Promise<void> {
  const { audience, groupIds, personIds, cardType } = fields;
  if (audience === 'chosen' && groupIds.length + personIds.length === 0)
    throw invalidField('groupIds', 'nobodyChosen');
  if (audience !== 'public') return;
  if (!publicTypes.includes(cardType) || !(await readSetting(ctx, arePublicCardsAllowed)))
    throw invalidField('audience', 'cannotBePublic');
}

export async function writeAudience(ctx: Context, cardId: number, fields: CardFields) {
  await ctx.db.deleteFrom('cardGroups').where('cardId', '=', cardId).execute();
  await ctx.db.deleteFrom('cardPeople').where('cardId', '=', cardId).execute();
  if (fields.audience !== 'chosen') return;
  // A group may have been deleted since it was chosen.
  await sql`insert into card_groups select ${cardId}, id from groups where ${isAnyOf('id', fields.groupIds)}`.execute(
    ctx.db,
  );
  await sql`insert into card_people select ${cardId}, unnest(${fields.personIds}::bigint[])`.execute(
    ctx.db,
  );
}
