import { sql, type Selectable } from 'kysely';
import { notify } from '#modules/notifications/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { peersNeeded } from '#rules/skill-level.ts';
import { ratingAnswered } from './notices.ts';
import { lockRatingsOf, raterRole } from './policy.ts';

/** Whether the peer behind `skill_ratings as rating` is in that skill's average already. */
const isRepeat = sql`exists (
  select from skill_evidence
  where person_id = rating.person_id and skill_id = rating.skill_id and source = 'peer' and origin_id = rating.rater_id
)`;

/**
 * A subquery for the sealed ratings that can become evidence, by person, skill and `isRepeat`.
 *
 * People see who has answered them, so an average that moved with each answer would give that answer away. It moves only by
 * the ratings of three or more peers at once. First ratings are counted apart from repeated ones, which mostly stay as they were
 * and so would not hide a newcomer's. It also waits for whoever else is asked and not yet late, who would otherwise be left over.
 */
const ready = ({ clock }: Context, personId?: number) => sql`(
  select * from (
    select person_id, skill_id, ${isRepeat} as is_repeat from skill_ratings rating
    where is_sealed and ${personId ? sql`person_id = ${personId}` : true}
    group by 1, 2, 3 having count(distinct rater_id) >= ${sql.lit(peersNeeded)}
  ) as sealed
  where not exists (
    select from rating_invitations invitation
    join rating_requests request on request.id = invitation.request_id
    join rating_request_skills asked on asked.request_id = request.id
    join people rater on rater.id = invitation.rater_id
    where invitation.person_id = sealed.person_id and asked.skill_id = sealed.skill_id and invitation.status = 'pending'
      and request.due_at > ${clock.now()} and rater.status <> 'left' and ${raterRole} = 'peer'
  )
)`;

/** The caller holds `lockRatingsOf`. A peer's latest rating of a skill replaces their earlier ones. */
export async function releaseRatings(ctx: Context, personId: number): Promise<void> {
  const { rows } = await sql<Selectable<Tables['skillRatings']>>`
    with released as (
      update skill_ratings rating set is_sealed = false
      where person_id = ${personId} and is_sealed and (person_id, skill_id, ${isRepeat}) in ${ready(ctx, personId)}
      returning *
    )
    select distinct on (skill_id, rater_id) * from released order by skill_id, rater_id, id desc
  `.execute(ctx.db);
  if (rows.length === 0) return;

  await recordEvidence(
    ctx,
    rows.map(({ skillId, raterId, level, ratedAt }) => ({
      personId,
      skillId,
      level,
      source: 'peer',
      originId: raterId,
      confirmedBy: raterId,
      recordedAt: ratedAt,
    })),
  );
  await notify(ctx, ratingAnswered, {
    key: `averaged ${Math.max(...rows.map(({ id }) => id))}`,
    to: [personId],
    params: { variant: 'averaged' },
    path: paths.peerRatings,
  });
}

/** For the waits that end with no answer: a due date passes, or a rater leaves. */
export const releaseWaitingRatings: Job = {
  name: 'skill-assessments.release-ratings',
  schedule: '10 * * * *',
  async run(outer) {
    const personIds = await idsFrom(
      outer.db,
      sql`select distinct person_id from ${ready(outer)} as ready`,
    );
    for (const personId of personIds)
      await transaction(outer, async (ctx) => {
        await lockRatingsOf(ctx, personId);
        await releaseRatings(ctx, personId);
      });
  },
};
