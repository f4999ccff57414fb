import { isDeepStrictEqual } from 'node:util';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/passports.ts';
import { detachFiles, replaceFiles } from '#modules/files/api.ts';
import { checkSkillLevels, withdrawEvidence } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { passportLimits } from '#rules/passports.ts';
import { refreshEvidence } from './evidence.ts';
import { askToVerify, stopAsking } from './notices.ts';
import { refuseFutureDay, refuseIfFull } from './own-entries.ts';
import { proofFiles } from './policy.ts';
import { findCredential } from './read-credentials.ts';

type Fields = CheckedInput<typeof contract.addCredential>;

/** Without its file, which is checked when it is attached. */
const undecided = (ctx: UserContext, { skills: _, fileId, ...fields }: Fields) => ({
  ...fields,
  state: fileId || fields.url ? ('pending' as const) : ('unproven' as const),
  savedAt: ctx.clock.now(),
  decidedBy: null,
  decidedAt: null,
  comment: '',
});

async function finishSaving(ctx: UserContext, id: number, { fileId, skills, issuedOn }: Fields) {
  await refuseFutureDay(ctx, 'issuedOn', issuedOn);
  const owner = { kind: proofFiles.kind, id };
  const fileIds = fileId ? [fileId] : [];
  await replaceFiles(ctx, owner, fileIds);
  await ctx.db.updateTable('credentials').set({ fileId }).where('id', '=', id).execute();

  await ctx.db.deleteFrom('credentialSkills').where('credentialId', '=', id).execute();
  if (skills.length > 0) {
    const rows = skills.map(({ id: skillId, level }) => ({ credentialId: id, skillId, level }));
    await ctx.db.insertInto('credentialSkills').values(rows).execute();
  }

  const credential = await refreshEvidence(ctx, id);
  if (credential.state === 'pending') await askToVerify(ctx, credential);
  return credential;
}

export function addCredential(outer: UserContext, fields: Fields) {
  return transaction(outer, async (ctx) => {
    await refuseIfFull(ctx, 'credentials', passportLimits.credentials);
    await checkSkillLevels(ctx, 'skills', fields.skills);
    const { id } = await ctx.db
      .insertInto('credentials')
      .values({ ...undecided(ctx, fields), personId: ctx.actor.id })
      .returning('id')
      .executeTakeFirstOrThrow();
    return finishSaving(ctx, id, fields);
  });
}

async function holdOwn(ctx: UserContext, id: number): Promise<void> {
  const own = ctx.db.selectFrom('credentials').select('id').forUpdate();
  found(await own.where((eb) => eb.and({ id, personId: ctx.actor.id })).executeTakeFirst());
}

const comparable = (fields: Fields) => [
  [fields.kind, fields.title, fields.issuer, fields.reference, fields.url, fields.fileId],
  [fields.issuedOn, fields.expiresOn],
  new Map(fields.skills.map(({ id, level }) => [id, level])),
];

export function updateCredential(outer: UserContext, { id, ...fields }: Fields & { id: number }) {
  return transaction(outer, async (ctx) => {
    await holdOwn(ctx, id);
    const before = await findCredential(ctx, id);
    // Saving it as it is must not cost it its verification.
    if (isDeepStrictEqual(comparable(before), comparable(fields))) return before;

    const keptIds = before.skills.map((skill) => skill.id);
    await checkSkillLevels(ctx, 'skills', fields.skills, keptIds);
    await ctx.db
      .updateTable('credentials')
      .set({ ...undecided(ctx, fields), version: before.version + 1 })
      .where('id', '=', id)
      .execute();
    await stopAsking(ctx, id);
    return finishSaving(ctx, id, fields);
  });
}

export function removeCredential(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await holdOwn(ctx, id);
    await ctx.db.deleteFrom('credentials').where('id', '=', id).execute();
    await detachFiles(ctx, { kind: proofFiles.kind, id });
    await withdrawEvidence(ctx, { personId: ctx.actor.id, source: 'credential', originId: id });
    await stopAsking(ctx, id);
  });
}
