import { sql } from 'kysely';
import { findTimeZone } from '#modules/people/api.ts';
import {
  levelRemoved,
  recordEvidence,
  redateEvidence,
  skillsMerged,
  withdrawEvidence,
} from '#modules/skills/api.ts';
import { endOfDay, momentIn } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { findCredential } from './read-credentials.ts';

/** Makes a credential's evidence agree with it. The evidence is as old as the credential, so an old one cannot outrank a manager's rating. */
export async function refreshEvidence(ctx: Context, id: number) {
  const credential = await findCredential(ctx, id);
  const { personId, state, skills, title, issuedOn, expiresOn, decidedBy } = credential;
  const origin = { personId, source: 'credential', originId: id } as const;
  await withdrawEvidence(ctx, origin);
  if (state === 'declined' || skills.length === 0) return credential;

  await recordEvidence(
    ctx,
    skills.map(({ id: skillId, level }) => ({
      ...origin,
      skillId,
      level,
      originName: title,
      confirmedBy: decidedBy?.id,
    })),
  );
  const zone = await findTimeZone(ctx, personId);
  await redateEvidence(ctx, origin, {
    recordedAt: momentIn(zone, `${issuedOn}T00:00`),
    expiresAt: expiresOn ? endOfDay(expiresOn, zone) : null,
  });
  return credential;
}

export const followTaxonomy = [
  skillsMerged.subscribe({
    name: 'passports.follow-merge',
    inTransaction: true,
    async run(ctx, { fromId, intoId }) {
      await sql`
        with moved as (delete from credential_skills where skill_id = ${fromId} returning credential_id, level)
        insert into credential_skills as kept select credential_id, ${intoId}, level from moved
        on conflict (credential_id, skill_id) do update set level = greatest(kept.level, excluded.level)
      `.execute(ctx.db);
    },
  }),

  levelRemoved.subscribe({
    name: 'passports.follow-level',
    inTransaction: true,
    async run(ctx, { level, intoLevel }) {
      await ctx.db
        .updateTable('credentialSkills')
        .set({ level: intoLevel })
        .where('level', '=', level)
        .execute();
    },
  }),
];
