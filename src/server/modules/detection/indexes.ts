import { sql } from 'kysely';
import { keepIndex, readInPages } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { buildIndex, type Entry, type Taxonomy } from './ranking/build-index.ts';
import { inTurns } from './ranking/in-turns.ts';
import { bareTitle } from './titles/title-key.ts';

const bytesPerTitle = 150;

export const skillIndex = keepIndex('skills', async (ctx) => buildIndex(await readSkills(ctx)));

export const roleIndex = keepIndex('roles', async (ctx) => {
  const entries = await readRoles(ctx);
  const index = await buildIndex({ entries, roles: [], links: [] });
  const byName = await idsByTitle(entries, ({ name }) => [name]);
  const byLabel = await idsByTitle(entries, ({ alternativeLabels }) => alternativeLabels);
  return {
    ...index,
    byName,
    byLabel,
    bytes: index.bytes + bytesPerTitle * (byName.size + byLabel.size),
  };
});

async function idsByTitle(roles: Entry[], titlesOf: (role: Entry) => string[]) {
  const ids = new Map<string, number[]>();
  await inTurns(roles, (role) => {
    for (const key of new Set(titlesOf(role).map(bareTitle)))
      if (key) ids.set(key, [...(ids.get(key) ?? []), role.id]);
  });
  return ids;
}

const labels = sql<string[]>`to_jsonb(alternative_labels)`.as('alternativeLabels');

async function readSkills({ db }: Context): Promise<Taxonomy> {
  const entries = await readInPages((afterId) =>
    db
      .selectFrom('skills')
      .select(['id', 'name', 'description', labels])
      .select(
        sql<number[]>`to_jsonb(array(
          select broader_id from broader_skills where skill_id = skills.id
          union all select related_id from related_skills where skill_id = skills.id and related_id > skill_id
        ))`.as('linkedIds'),
      )
      .where('retiredAt', 'is', null)
      .where('id', '>', afterId)
      .orderBy('id'),
  );
  const roles = await readInPages((afterId) =>
    db
      .selectFrom('jobRoles')
      .select([
        'id',
        sql<
          number[]
        >`to_jsonb(array(select skill_id from job_role_skills where role_id = job_roles.id))`.as(
          'skillIds',
        ),
      ])
      .where('id', '>', afterId)
      .orderBy('id'),
  );
  return {
    entries,
    roles: roles.map(({ skillIds }) => skillIds),
    links: entries.flatMap(({ id, linkedIds }) => linkedIds.map((other) => [id, other])),
  };
}

const readRoles = ({ db }: Context): Promise<Entry[]> =>
  readInPages((afterId) =>
    db
      .selectFrom('jobRoles')
      .select(['id', 'title as name', 'description', labels])
      .where('id', '>', afterId)
      .orderBy('id'),
  );
