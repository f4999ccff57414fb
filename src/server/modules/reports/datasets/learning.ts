import { sql } from 'kysely';
import { isVisibleCard } from '#modules/content/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import {
  isAnalysed,
  isAnalyst,
  isInOwnGroup,
  isInTeam,
  findPeopleWho,
  isOwnPerson,
} from '../policy.ts';
import { cardFields, type SourceOf, type Sql } from './field.ts';

// `standing_completions` looks for a correction once for each row. These two are the same rows, and millions of them can be read in bulk.
const uncorrected = sql`
  select id, person_id, card_id, source, completed_at, score, credit_minutes from completions original
  where not exists (select from completion_corrections where completion_id = original.id)
`;
const corrected = sql`
  select original.id, person_id, card_id, source, latest.completed_at, latest.score, latest.credit_minutes
  from completions original join completion_corrections latest on latest.completion_id = original.id
  where not latest.is_void
    and not exists (select from completion_corrections later where later.completion_id = latest.completion_id and later.id > latest.id)
`;

const withCards = (completions: Sql) =>
  sql`(${completions}) as completion join cards card on card.id = completion.card_id and card.course_id is null`;

/** Which rows of `cards as card` an analyst may know of. Training that was done elsewhere has no audience. */
export const isKnownCard = (ctx: UserContext) =>
  sql<boolean>`(card.is_record_only or card.audience <> 'chosen' or ${isVisibleCard(ctx)})`;

/** Whether the actor analyses the person in a column, and may know of `cards as card`. */
export const isAnalysedWithCard = (ctx: UserContext, column: string) =>
  sql`(${isAnalysed(ctx, column)} and card.id not in (select id from cards card where not ${isKnownCard(ctx)}))`;

async function isVisible(ctx: UserContext) {
  if (can(ctx, 'MANAGE_RECORDS')) return sql`true`;
  const person = 'completion.personId';
  const isOnRecord = sql`(${isAnalysedWithCard(ctx, person)} or ${isInTeam(ctx, person)})`;
  if (isAnalyst(ctx)) return isOnRecord;
  const ownIds = await findPeopleWho(ctx, isOwnPerson(ctx));
  const teamIds = await findPeopleWho(ctx, isInTeam(ctx, 'person.id'));
  if (teamIds.length === ownIds.length) return isAnyOf(person, teamIds);
  // A group's leader sees what its members did at their request.
  return sql`${isAnyOf(person, ownIds)} and (${isOnRecord} or completion.id in (
    select completion_id from duties join assignments on assignments.id = assignment_id
    where assigned_by = ${ctx.actor.id} and completion_id is not null and ${isInOwnGroup(ctx, 'duties.personId')}
  ))`;
}

/** The rows of a transcript: completions as corrected, without lessons. */
export const learningSource: SourceOf<'learning'> = async (ctx) => ({
  from: withCards(sql`${uncorrected} union all ${corrected}`),
  parts: [uncorrected, corrected].map(withCards),
  isVisible: await isVisible(ctx),
  personColumn: 'completion.personId',
  fields: {
    ...cardFields,
    completedOn: { value: sql`completion.completed_at`, isMoment: true, isNeverEmpty: true },
    score: { value: sql`completion.score` },
    hours: { value: sql`completion.credit_minutes / 60::float8` },
    source: { value: sql`completion.source` },
  },
  order: [sql`completion.completed_at`, sql`completion.id`],
  isOrderDescending: true,
});
