import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import type { Phase, PlanContent, Step } from '#rules/plans.ts';

/** One statement, so that a reader without the lock sees all of a change or none of it. */
export async function loadSteps({ db }: Context, planId: number): Promise<Step[]> {
  const ofStep = sql`plan_id = step.plan_id and role_id = step.role_id`;
  const rows = await db
    .selectFrom('planSteps as step')
    .select(['roleId', 'status', 'isNew'])
    .select([
      sql<number[]>`to_json(mentor_ids)`.as('mentorIds'),
      sql<number[]>`to_json(project_ids)`.as('projectIds'),
      sql<Phase[]>`(
        select coalesce(json_agg(json_build_object('phase', phase, 'status', status, 'is_new', is_new, 'skills', (
          select coalesce(json_agg(json_build_object(
            'skill_id', skill_id, 'level', level, 'is_for_role', is_for_role, 'state', state
          ) order by position), '[]')
          from plan_skills where ${ofStep} and phase = own.phase
        )) order by phase), '[]') from plan_phases own where ${ofStep}
      )`.as('phases'),
      sql<PlanContent[]>`(
        select coalesce(json_agg(json_build_object(
          'skill_id', skill_id, 'card_id', card_id, 'status', status, 'by_id', by_id
        ) order by position), '[]') from plan_contents where ${ofStep}
      )`.as('contents'),
    ])
    .where('planId', '=', planId)
    .orderBy('position')
    .execute();
  return rows.map(({ mentorIds, projectIds, ...step }) => ({
    ...step,
    mentors: mentorIds.map((id) => ({ id })),
    projects: projectIds.map((id) => ({ id })),
    missingSkills: [],
  }));
}

const placed = <Item, Keys>(items: Item[], keys: Keys) =>
  items.map((item, position) => ({ ...item, ...keys, position }));

/** A plan is small, so it is written afresh. Hold its lock. */
export async function saveSteps({ db }: Context, planId: number, steps: Step[]): Promise<void> {
  async function insert<Row extends object>(
    table: string,
    rows: Row[],
    columns: { [Key in keyof Row]?: string },
  ) {
    if (rows.length === 0) return;
    const names = sql.join(Object.keys(columns).map((name) => sql.ref(name)));
    await sql`
      insert into ${sql.table(table)} (plan_id, ${names}) select ${planId}, * from ${inputRows(rows, columns)}
    `.execute(db);
  }
  const [roleId, skillId, position] = ['bigint', 'bigint', 'int'];
  const standing = { status: 'text', isNew: 'boolean' };

  await db.deleteFrom('planSteps').where('planId', '=', planId).execute();
  await insert(
    'planSteps',
    placed(steps, {}).map((step) => ({
      ...step,
      mentorIds: step.mentors.map(({ id }) => id),
      projectIds: step.projects.map(({ id }) => id),
    })),
    { roleId, position, ...standing, mentorIds: 'bigint[]', projectIds: 'bigint[]' },
  );
  const phases = steps.flatMap((step) => placed(step.phases, { roleId: step.roleId }));
  await insert('planPhases', phases, { roleId, phase: 'int', ...standing });
  await insert(
    'planSkills',
    phases.flatMap((one) => placed(one.skills, { roleId: one.roleId, phase: one.phase })),
    { roleId, phase: 'int', skillId, position, level: 'int', isForRole: 'boolean', state: 'text' },
  );
  await insert(
    'planContents',
    steps.flatMap((step) => placed(step.contents, { roleId: step.roleId })),
    { roleId, skillId, cardId: 'bigint', position, status: 'text', byId: 'bigint' },
  );
}
