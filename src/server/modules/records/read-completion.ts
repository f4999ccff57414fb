import { sql } from 'kysely';
import { isVisibleCard } from '#modules/content/api.ts';
import { findGateEvidence } from '#modules/gates/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { mayChangeRecordOf, openRecordOf } from './policy.ts';
import { isVoid, selectEntries, withDay } from './transcript.ts';

function listCorrections(ctx: Context, completionId: number) {
  return ctx.db
    .selectFrom('completionCorrections as correction')
    .leftJoin('correctionReasons', 'correctionId', 'correction.id')
    .leftJoin('people', 'people.id', 'correctedBy')
    .select(['correction.id', 'isVoid', 'completedAt', 'creditMinutes', 'reason', 'correctedAt'])
    .select([
      sql<number | null>`score::float8`.as('score'),
      namedOrNull('people').as('correctedBy'),
    ])
    .where('completionId', '=', completionId)
    .orderBy('correction.id')
    .execute();
}

export async function getCompletion(ctx: UserContext, { id }: { id: number }) {
  const row = found(
    await selectEntries(ctx)
      .leftJoin('completionOrigins as origin', 'origin.completionId', 'original.id')
      .leftJoin('people as recorder', 'recorder.id', 'origin.recordedBy')
      .leftJoin('historyImports', 'historyImports.id', 'origin.importId')
      .select([
        'original.personId',
        'original.cardId',
        'original.enrolmentId',
        'original.recordedAt',
      ])
      .select([
        'card.slug',
        'origin.completionId as originId',
        'origin.reason',
        'origin.row',
        'fileName',
      ])
      .select([
        'original.completedAt as firstAt',
        'original.creditMinutes as firstCredit',
        sql<number | null>`original.score::float8`.as('firstScore'),
        isVoid.as('isVoid'),
        isVisibleCard(ctx).as('isVisible'),
        namedOrNull('recorder').as('recordedBy'),
      ])
      .where('original.id', '=', id)
      .executeTakeFirst(),
  );
  const { person, timeZone } = await openRecordOf(ctx, row.personId);
  const { recordedBy, reason, fileName, firstAt, firstScore, firstCredit } = row;
  const isOpen = mayChangeRecordOf(ctx, person.id) && !row.isVoid;

  return {
    ...withDay(row, timeZone),
    person,
    timeZone,
    card: row.isVisible ? { slug: row.slug } : null,
    original: withDay(
      { completedAt: firstAt, score: firstScore, creditMinutes: firstCredit },
      timeZone,
    ),
    origin: row.originId ? { recordedBy, reason, fileName, row: row.row } : null,
    gates: await findGateEvidence(ctx, row.enrolmentId),
    corrections: (await listCorrections(ctx, id)).map((one) => withDay(one, timeZone)),
    actions: isOpen ? ['correct' as const, 'void' as const] : [],
  };
}
