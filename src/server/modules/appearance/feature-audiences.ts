import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { groupDeleting } from '#modules/groups/api.ts';
import { isFeatureEnabled, registeredSettings } from '#modules/org/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import { lock } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { memberFeatures, type Feature, type MemberFeature } from '#rules/features.ts';
import { checkGroupsExist, findGroupNames, ownGroupsAmong } from './group-choices.ts';

const audiencesCache = defineCache<{ feature: Feature; groupId: number }[]>('feature-audiences');

async function groupIdsFor(ctx: Context, feature: Feature): Promise<number[]> {
  const rows = await audiencesCache.get(ctx, ctx.org.schema, () =>
    ctx.db.selectFrom('featureGroups').selectAll().execute(),
  );
  return rows.filter((row) => row.feature === feature).map(({ groupId }) => groupId);
}

/** Whether a feature is on for the actor. Administrators have one that is limited to groups, since they must look after it. */
export async function isFeatureOpen(ctx: Context, feature: Feature): Promise<boolean> {
  if (feature === 'core') return true;
  if (!(await isFeatureEnabled(ctx, feature))) return false;
  const groupIds = await groupIdsFor(ctx, feature);
  return (
    groupIds.length === 0 ||
    can(ctx, 'ADMIN_ONLY') ||
    (await ownGroupsAmong(ctx, groupIds)).length > 0
  );
}

/** Whether the groups that a feature is limited to, if any, let `people as person` have it. */
export const isInAudienceOf = (feature: MemberFeature) => sql<boolean>`(
  not exists (select from feature_groups where feature = ${feature})
  or person.id in (select person_id from group_memberships join feature_groups using (group_id) where feature = ${feature} and ended_at is null)
  or person.id in ${holdersOf('ADMIN_ONLY')}
)`;

/** The feature would otherwise go off for everyone, at the word of the group's owner. */
export const keepAudiences = groupDeleting.subscribe({
  name: 'appearance.keep-audiences',
  inTransaction: true,
  async run({ db }, { id }) {
    const use = db.selectFrom('featureGroups').select('feature').where('groupId', '=', id);
    if (await use.executeTakeFirst()) throw new Problem('groupIsAudience');
  },
});

export async function listFeatureAudiences(ctx: Context) {
  const items = [];
  for (const feature of memberFeatures)
    items.push({ feature, groups: await findGroupNames(ctx, await groupIdsFor(ctx, feature)) });
  return { items };
}

export function setFeatureAudience(
  outer: Context,
  { feature, groupIds }: { feature: MemberFeature; groupIds: number[] },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'settings');
    await checkGroupsExist(ctx, 'groupIds', groupIds);
    await ctx.db.deleteFrom('featureGroups').where('feature', '=', feature).execute();
    for (const groupId of new Set(groupIds))
      await ctx.db.insertInto('featureGroups').values({ feature, groupId }).execute();

    const key = registeredSettings(ctx).find((setting) => setting.feature === feature)?.key;
    await recordAudit(ctx, 'setting.changed', {
      details: { key, groupIds, groups: groupIds.length },
    });
    await audiencesCache.forget(ctx, ctx.org.schema);
  });
}
