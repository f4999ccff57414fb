import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { creditOf } from '#rules/credits.ts';
import type { CourseMatch } from '#rules/history-import.ts';
import { selectRecordable } from '../recordable-cards.ts';

export interface WrittenCourse {
  code: string;
  title: string;
}

/** The same code in two old systems can be two courses, so the title is part of it. */
export const courseKey = ({ code, title }: WrittenCourse) => `${nameKey(code)}\n${nameKey(title)}`;

/** What its record-only card would be called. */
export const courseName = ({ code, title }: WrittenCourse) => title || code;

const selectCandidates = (ctx: Context) =>
  selectRecordable(ctx)
    .leftJoin('externalCourses', 'cardId', 'card.id')
    .select(['card.id', 'slug', 'title', 'status', 'externalId', 'isRecordOnly'])
    .select(['cardType', 'courseId', 'authorId', 'durationMinutes'])
    .select(
      sql<{
        creditMinutes: number | null;
      }>`json_build_object('credit_minutes', terms -> 'creditMinutes')`.as('terms'),
    );
type Candidate = Awaited<ReturnType<ReturnType<typeof selectCandidates>['execute']>>[number];

const matched = (match: CourseMatch, card?: Candidate) => ({
  match,
  cardId: card?.id ?? null,
  usualMinutes: card ? creditOf(card) : 0,
});

/** A published card comes before an archived one, and that before one which is only a record. */
const rank = (card: Candidate) => Number(card.status !== 'published') + Number(card.isRecordOnly);

async function courseMatcher(ctx: Context) {
  const cards = await selectCandidates(ctx).execute();
  const by = (keyOf: (card: Candidate) => string | null) => Map.groupBy(cards, keyOf);
  const ids = by(({ id }) => String(id));
  const slugs = by(({ slug }) => slug);
  const externalIds = by(({ externalId }) => externalId);
  const titles = by(({ title }) => nameKey(title));
  const names = await ctx.db.selectFrom('courseNames').select(['key', 'cardId']).execute();
  const earlier = new Map(names.map(({ key, cardId }) => [key, String(cardId)]));

  return (course: WrittenCourse) => {
    const { code, title } = course;
    const reference = code || title;
    // Another system's numbers are likely to be the ids of quite other cards here.
    const agrees = (card: Candidate) =>
      !code || !title || !/^\d+$/.test(code) || nameKey(card.title) === nameKey(title);
    const ways: [CourseMatch, Candidate[] | undefined][] = [
      ['earlier', ids.get(earlier.get(courseKey(course)) ?? '')],
      ['slug', slugs.get(reference)],
      ['external_id', externalIds.get(reference)?.filter(agrees)],
      ['title', titles.get(nameKey(courseName(course)))],
      ['id', ids.get(reference)?.filter(agrees)],
    ];
    const [match, found = []] = ways.find(([, candidates]) => candidates?.length) ?? [
      'record_only',
    ];
    const [best, next] = found.toSorted((a, b) => rank(a) - rank(b));
    return best && next && rank(best) === rank(next) ? matched('ambiguous') : matched(match, best);
  };
}

/** Stages a file's distinct courses, numbered from 1, each with the card that it most likely is. */
export async function stageCourses(ctx: Context, importId: number, courses: WrittenCourse[]) {
  const findMatch = await courseMatcher(ctx);
  const rows = courses.map((course, index) => ({
    ...course,
    ...(courseName(course) ? findMatch(course) : matched('left_out')),
    course: index + 1,
    key: courseKey(course),
    nameKey: nameKey(courseName(course)),
  }));
  const input = inputRows(rows, {
    course: 'int',
    key: 'text',
    nameKey: 'text',
    code: 'text',
    title: 'text',
    match: 'text',
    cardId: 'bigint',
    usualMinutes: 'int',
  });
  await sql`
    insert into history_import_courses (import_id, course, key, name_key, code, title, match, card_id, usual_minutes)
    select ${importId}, input.* from ${input}
  `.execute(ctx.db);
}

/** The match that an administrator's choice for a course makes. */
export async function matchChosen(
  ctx: Context,
  name: string,
  to: number | 'record_only' | 'left_out',
) {
  if (to === 'left_out') return matched(to);
  if (to === 'record_only') {
    const cards = await selectCandidates(ctx).where('isRecordOnly', '=', true).execute();
    return matched(
      to,
      cards.find(({ title }) => nameKey(title) === name),
    );
  }
  const card = await selectCandidates(ctx).where('card.id', '=', to).executeTakeFirst();
  if (!card) throw invalidField('to', 'unknownItem');
  return matched('chosen', card);
}
