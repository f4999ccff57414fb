import { sql } from 'kysely';
import { orgToday } from '#modules/org/api.ts';
import { loadActor } from '#modules/people/api.ts';
import {
  blockPerson,
  createComment,
  decideModerationCase,
  reportContent,
  setCardBookmark,
} from '#modules/social/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { inputRows, isAnyOf } from '#platform/db/sql.ts';
import {
  blockedSpeaker,
  sampleBookmarks,
  sampleDiscussions,
  type SampleComment,
  type Speaker,
} from './discussions.ts';
import { seededRandom } from './random.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const speakerIds = ({ people }: Sample) =>
  lookUp(people.toReversed().map(({ id, persona, role }) => ({ id, name: persona ?? role })));

/** Returns the discussions, reports and reactions that go on. */
export async function fillSocial(ctx: Context, sample: Sample): Promise<SampleEvent[]> {
  const idOf = speakerIds(sample);
  const cardId = lookUp(await ctx.db.selectFrom('cards').select(['id', 'title as name']).execute());
  const as = (who: Speaker, days: number) =>
    daysAgo({ ...ctx, actor: { id: idOf(who), permissions: [] } }, days);
  const inCharge = async (who: Speaker, days: number) =>
    asPerson({ ...as(who, days), actor: await loadActor(ctx, idOf(who)) }, idOf(who));

  async function discuss(id: number, start: number, comments: SampleComment[]) {
    let days = start;
    async function write({ by, text, replies = [], report }: SampleComment, replyTo?: number) {
      const written = await createComment(as(by, (days -= 0.13)), {
        id,
        text: text.replaceAll(/@\{(.+?)\}/g, (_, who: string) => `<@${idOf(who)}>`),
        replyTo,
      });
      for (const reply of replies) await write(reply, written.id);
      if (!report) return;
      await reportContent(as(report.by, days - 0.05), { ...report, id, commentId: written.id });
      if (!report.isUpheld) return;
      const { caseId } = await ctx.db
        .selectFrom('moderationCases')
        .select('id as caseId')
        .where('commentId', '=', written.id)
        .executeTakeFirstOrThrow();
      await decideModerationCase(await inCharge('leader', days - 0.1), {
        id: caseId,
        outcome: 'removed',
        note: 'Please keep adverts out of the comments.',
      });
    }
    for (const comment of comments) await write(comment);
  }

  for (const [who, titles] of Object.entries(sampleBookmarks))
    for (const [index, title] of titles.entries())
      await setCardBookmark(as(who, 2 + index), { id: cardId(title), isBookmarked: true });

  return [
    ...sampleDiscussions.map(([title, days, ...comments]) => ({
      daysAgo: days,
      happen: () => discuss(cardId(title), days, comments),
    })),
    {
      daysAgo: 19,
      happen: async () =>
        blockPerson(await inCharge('admin', 19), {
          personId: idOf(blockedSpeaker),
          reason: 'Kept posting adverts after a warning. To be reviewed next month.',
        }),
    },
    {
      daysAgo: 8,
      happen: () =>
        reportContent(as('Accountant', 8), {
          id: cardId('Gifts, favours and bribes'),
          reason: 'incorrect',
          note: 'It does not mention the gifts register, which we have had to use since the spring.',
        }),
    },
    { daysAgo: 0.02, happen: () => addCrowd(ctx, sample) },
  ];
}

/** Follows, likes, ratings and views. There are too many to make one at a time, and they tell nobody. */
async function addCrowd(ctx: Context, sample: Sample): Promise<void> {
  const { db, clock } = ctx;
  const { people } = sample;
  const random = seededRandom(39);
  const idOf = speakerIds(sample);
  const now = clock.now().getTime();
  const since = (start: number) => new Date(now - ((now - start) * (1 + random.below(999))) / 1000);
  const longAgo = daysAgo(ctx, 45).clock.now().getTime();

  const voices = sampleDiscussions.flatMap(([, , ...comments]) =>
    comments.flatMap((one) => [one, ...(one.replies ?? [])]).map(({ by }) => idOf(by)),
  );
  const follows = people.flatMap(({ id, persona, department }) => {
    const followed = people.filter((other) => {
      if (persona && voices.includes(other.id)) return random.chance(0.7);
      return random.chance(other.department === department ? 0.3 : other.persona ? 0.06 : 0.002);
    });
    return followed
      .filter((other) => other.id !== id)
      .map((other) => ({ followerId: id, personId: other.id, createdAt: since(longAgo) }));
  });
  await db.insertInto('personFollows').values(follows).execute();

  const cards = await db
    .selectFrom('cards')
    .select(['id', 'authorId', 'publishedAt'])
    .where('status', '=', 'published')
    .where('courseId', 'is', null)
    .where('audience', '<>', 'chosen')
    .where(
      'authorId',
      'in',
      people.map(({ id }) => id),
    )
    .orderBy('id')
    .execute();
  const likes = cards.flatMap(({ id: cardId, authorId, publishedAt }) => {
    const share = (1 + random.below(6)) / 100;
    const start = Math.max(longAgo, publishedAt?.getTime() ?? now);
    return people
      .filter(({ id }) => id !== authorId && random.chance(share))
      .map(({ id }) => ({ cardId, personId: id, createdAt: since(start) }));
  });
  const ratings = likes
    .filter(() => random.chance(0.6))
    .map((like) => ({ ...like, rating: random.pick([3, 4, 4, 4, 5, 5, 5]) }));
  const columns = { cardId: 'bigint', personId: 'bigint', createdAt: 'timestamptz' };
  await sql`insert into card_likes (card_id, person_id, created_at) select * from ${inputRows(likes, columns)}`.execute(
    db,
  );
  await sql`
    insert into card_ratings (card_id, person_id, created_at, rating)
    select * from ${inputRows(ratings, { ...columns, rating: 'smallint' })}
  `.execute(db);

  // Well-liked cards are opened more, and nobody reads at the weekend.
  await sql`
    insert into card_impressions (card_id, day, view_type, count)
    select cards.id, day, view_type, times * (1 + (cards.id * 7 + ago * ago) % (2 + likes / 2))
    from cards join (select card_id, count(*) as likes from card_likes group by card_id) liked on card_id = cards.id,
      generate_series(1, 29) ago, lateral (select ${await orgToday(ctx)}::date - ago as day) days,
      (values ('standalone', 1), ('tile', 7)) views (view_type, times)
    where extract(isodow from day) < 6 and day > published_at and ${isAnyOf(
      'cards.id',
      cards.map(({ id }) => id),
    )}
  `.execute(db);
}
