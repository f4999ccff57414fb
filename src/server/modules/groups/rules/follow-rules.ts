import { sql, type RawBuilder } from 'kysely';
import type { GroupRule } from '#contract/group-rules.ts';
import type { GroupAccess } from '#contract/groups.ts';
import { reportsOf } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { lockGroup } from '../find-group.ts';
import { changeMembers, isOneOf } from '../membership.ts';
import { matchesRule } from './matches-rule.ts';

interface RuleGroup {
  id: number;
  access: GroupAccess;
  rule: GroupRule;
}

/** Past this many, looking at everyone is quicker than naming them. */
const mostNamed = 5000;

/** A rule does not bring such a person back, unless the group becomes mandatory. */
export function choseToLeave(groupId: number) {
  return sql<boolean>`((
    select end_reason from group_memberships
    where group_id = ${groupId} and person_id = person.id and ended_at is not null order by id desc limit 1
  ) is not distinct from 'left')`;
}

/** Brings a locked group in line with its rule, for everyone or for some. Its leaders stay, and so do people who were added by hand. */
export async function followRule(
  ctx: Context,
  group: RuleGroup,
  among: RawBuilder<boolean> = sql`true`,
) {
  const matches = await matchesRule(ctx, group.rule);
  return changeMembers(ctx, group.id, {
    end: {
      where: sql`membership.is_by_rule and membership.role = 'member' and ${among} and not ${matches}`,
      reason: 'rule',
    },
    add: {
      where: sql`${among} and ${matches} and not ${group.access === 'mandatory' ? sql`false` : choseToLeave(group.id)}`,
      isByRule: true,
    },
  });
}

const selectRuleGroups = ({ db }: Context) =>
  db
    .selectFrom('groups')
    .select(['id', 'access', 'rule'])
    .where('rule', 'is not', null)
    .$narrowType<{ rule: GroupRule }>()
    .orderBy('id');

export async function followAllRules(ctx: Context, changedIds: number[]): Promise<void> {
  const groups = await selectRuleGroups(ctx).execute();
  if (groups.length === 0) return;
  const among = await affectedBy(ctx, changedIds);
  for (const group of groups) await followRule(ctx, group, among);
}

/** A manager who moves takes everyone below them along. */
async function affectedBy(
  { db }: Context,
  personIds: number[],
): Promise<RawBuilder<boolean> | undefined> {
  if (personIds.length > mostNamed) return undefined;
  const below = await db
    .selectFrom('people')
    .select('id')
    .where('id', 'in', reportsOf(personIds, 'all'))
    .limit(mostNamed)
    .execute();
  return below.length < mostNamed
    ? isOneOf([...personIds, ...below.map(({ id }) => id)])
    : undefined;
}

/** A rule about recent hires changes with the date alone. */
export const followCalendar: Job = {
  name: 'groups.follow-calendar',
  schedule: '7 * * * *',
  async run(outer) {
    const dated = await selectRuleGroups(outer)
      .where(sql<boolean>`rule @> '{"conditions": [{"field": "recentHire"}]}'`)
      .execute();
    for (const { id } of dated) {
      await transaction(outer, async (ctx) => {
        await lockGroup(ctx, id);
        const group = await selectRuleGroups(ctx).where('id', '=', id).executeTakeFirst();
        if (group) await followRule(ctx, group);
      });
    }
  },
};
