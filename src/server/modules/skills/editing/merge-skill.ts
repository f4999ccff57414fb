import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { skillsMerged } from '../events.ts';
import { checkSkills } from '../levels.ts';
import { findSkill } from './edit-skill.ts';
import { skillHierarchy } from './hierarchy.ts';
import { changeLinks, findLinks } from './links.ts';
import { lockTaxonomy, nameColumns, nextVersion } from './shared.ts';

/** The merged skill keeps its row, so that an import which still names it is led to the other. */
export function mergeSkill(outer: Context, { id, intoId }: { id: number; intoId: number }) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const from = await findSkill(ctx, id);
    if (id === intoId) throw invalidField('intoId', 'sameSkill');
    await checkSkills(ctx, 'intoId', [intoId]);
    const into = await findSkill(ctx, intoId);
    // Waits for whoever is writing a row that names it.
    await sql`select from skills where id = ${id} for update`.execute(ctx.db);

    const labels = [...into.alternativeLabels, from.name, ...from.alternativeLabels];
    await ctx.db
      .updateTable('skills')
      .set({
        ...nameColumns(into.name, labels),
        description: into.description || from.description,
        version: nextVersion,
      })
      .where('id', '=', intoId)
      .execute();
    await ctx.db
      .updateTable('skills')
      .set({ mergedInto: intoId, retiredAt: sql`coalesce(retired_at, ${ctx.clock.now()})` })
      .where((eb) => eb('id', '=', id).or('mergedInto', '=', id))
      .execute();

    await moveLinks(ctx, id, intoId);
    await moveEvidence(ctx, id, intoId);
    await moveGoals(ctx, id, intoId);
    await sql`
      with moved as (delete from imported_person_skills where skill_id = ${id} returning person_id)
      insert into imported_person_skills select person_id, ${intoId} from moved on conflict do nothing
    `.execute(ctx.db);
    await skillsMerged.publish(ctx, { fromId: id, intoId });
    await recordAudit(ctx, 'skill.merged', {
      details: { skillId: id, title: from.name, intoId, into: into.name },
    });
  });
}

async function moveLinks(ctx: Context, id: number, intoId: number): Promise<void> {
  for (const kind of ['categories', 'related'] as const) {
    const removed = (await findLinks(ctx, kind, id)).map((to) => ({ fromId: id, toId: to.id }));
    const added = removed
      .filter(({ toId }) => kind === 'categories' || toId !== intoId)
      .map(({ toId }) => ({ fromId: intoId, toId }));
    await changeLinks(ctx, kind, { added, removed });
  }

  const links = await ctx.db
    .deleteFrom('broaderSkills')
    .where((eb) => eb('skillId', '=', id).or('broaderId', '=', id))
    .returningAll()
    .execute();
  const moved = (skillId: number) => (skillId === id ? intoId : skillId);
  const hierarchy = await skillHierarchy(ctx);
  const added = links
    .map(({ skillId, broaderId }) => ({ fromId: moved(skillId), toId: moved(broaderId) }))
    .filter(({ fromId, toId }) => hierarchy.add(fromId, toId));
  await changeLinks(ctx, 'broader', { added });
}

/**
 * A source has one say in a skill, or one peer could count twice. Where it had one in each, the piece that
 * decides the level stays: a person's latest rating of someone else, and otherwise the highest.
 */
async function moveEvidence({ db, clock }: Context, id: number, intoId: number): Promise<void> {
  await sql`
    delete from skill_evidence where id in (
      select id from (
        select id, row_number() over (
          partition by person_id, source, origin_id
          order by coalesce(expires_at > ${clock.now()}, true) desc,
            case when source in ('manager', 'peer') then recorded_at end desc,
            level desc, confirmed_by is not null desc, recorded_at desc
        ) as place
        from skill_evidence where skill_id in (${id}, ${intoId})
      ) as ranked where place > 1
    )
  `.execute(db);
  await db
    .updateTable('skillEvidence')
    .set({ skillId: intoId })
    .where('skillId', '=', id)
    .execute();
}

async function moveGoals({ db }: Context, id: number, intoId: number): Promise<void> {
  await sql`
    with moved as (delete from learning_goals where skill_id = ${id} returning *)
    insert into learning_goals as kept (person_id, skill_id, level, created_at)
    select person_id, ${intoId}, level, created_at from moved
    on conflict (person_id, skill_id) do update
    set level = greatest(kept.level, excluded.level), created_at = least(kept.created_at, excluded.created_at)
  `.execute(db);
}
