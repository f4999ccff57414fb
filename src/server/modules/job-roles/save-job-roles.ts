import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import type { Requirement } from '#contract/taxonomy-editing.ts';
import {
  defaultLevel,
  EditionMerger,
  idsByExternalId,
  readEdition,
  successors,
  writeEdition,
  type Link,
} from '#modules/skills/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { analyse, inputRows } from '#platform/db/sql.ts';
import { roleColumns } from './edit-job-role.ts';
import { distinctRequirements, readRequirements, writeRequirements } from './requirements.ts';

/** From a role to a skill, by their external ids. */
export interface RequirementLink extends Link {
  isRequired: boolean;
  level: number | null;
}

/** A field that is left out is not changed. */
export interface GivenRole {
  externalId: string;
  /** The organisation's own id for it, which a later file can find it by. */
  code?: string;
  title: string;
  description?: string;
  family?: string;
  iscoGroup?: number;
  alternativeLabels?: string[];
}

export interface RoleSet<L extends RequirementLink = RequirementLink> {
  source: string | null;
  roles: GivenRole[];
  requirements: L[];
  /** New roles go into the library, and are not among the organisation's own. */
  isForLibrary?: boolean;
  /** Whether a requirement that the source gave before stays although it is not given now, by the external ids of both. */
  isUnstated?: (link: Link) => boolean;
}

type Edition = Map<number, Partial<GivenRole & { requirements: Requirement[] }>>;

/**
 * Adds roles and brings those it has seen before up to date, except where they were edited here. A role that is given any
 * requirements loses those that the source has dropped. Returns how many were given, and those whose role or skill does not exist.
 */
export async function saveJobRoles<L extends RequirementLink>(
  ctx: Context,
  set: RoleSet<L>,
  merger = new EditionMerger(),
) {
  const edition: Edition = await readEdition(ctx, 'role', set.source);
  await upsertRoles(ctx, set, edition, merger);
  const stored = await ctx.db.selectFrom('jobRoles').select(['id', 'externalId']).execute();
  const roleIds = new Map(stored.map(({ id, externalId }) => [externalId, id]));
  await writeEdition(
    ctx,
    'role',
    set.source,
    set.roles.map(({ externalId, ...fields }) => ({ id: roleIds.get(externalId) ?? 0, fields })),
  );
  const result = await saveRequirements(ctx, set, { edition, roleIds }, merger);
  await analyse(ctx.db, 'jobRoles', 'jobRoleSkills');
  return result;
}

async function upsertRoles(ctx: Context, set: RoleSet, edition: Edition, merger: EditionMerger) {
  const known = await ctx.db
    .selectFrom('jobRoles')
    .select([
      'id',
      'externalId',
      'title',
      'description',
      'family',
      'iscoGroup',
      'alternativeLabels',
    ])
    .execute();
  const byExternalId = new Map(known.map((role) => [role.externalId, role]));

  const changed = set.roles.flatMap((given) => {
    const stored = byExternalId.get(given.externalId);
    const before = stored && edition.get(stored.id);
    const title = merger.name(before?.title, stored?.title, given.title);
    const joined = {
      id: stored?.id,
      externalId: given.externalId,
      title,
      family: merger.value(before?.family, stored?.family ?? null, given.family),
      iscoGroup: given.iscoGroup ?? stored?.iscoGroup ?? null,
      ...merger.wording(title, before, stored, given),
    };
    return isDeepStrictEqual(joined, { ...stored }) ? [] : [joined];
  });

  for (const batch of inBatches(changed, 1000)) {
    const rows = batch.map((role) => ({
      externalId: role.externalId,
      iscoGroup: role.iscoGroup,
      ...roleColumns(role),
    }));
    await sql`
      insert into job_roles (source, is_adopted, external_id, title, description, family, isco_group, alternative_labels, search)
      select ${set.source}, ${!set.isForLibrary}, input.*
      from ${inputRows(rows, { externalId: 'text', title: 'text', description: 'text', family: 'text', iscoGroup: 'smallint', alternativeLabels: 'text[]', search: 'tsvector' })}
      on conflict (external_id) do update set
        title = excluded.title, description = excluded.description, family = excluded.family, isco_group = excluded.isco_group,
        alternative_labels = excluded.alternative_labels, search = excluded.search, version = job_roles.version + 1
    `.execute(ctx.db);
  }
  await analyse(ctx.db, 'jobRoles');
}

async function saveRequirements<L extends RequirementLink>(
  ctx: Context,
  set: RoleSet<L>,
  { edition, roleIds }: { edition: Edition; roleIds: Map<string | null, number> },
  merger: EditionMerger,
) {
  const skillIds = await idsByExternalId(ctx, 'skills');
  const externalIds = new Map([...skillIds].map(([externalId, id]) => [id, externalId ?? '']));
  const [successor, middle] = [await successors(ctx), await defaultLevel(ctx)];
  const afterMerges = (list: Requirement[]) =>
    distinctRequirements(
      list.map((one) => ({ ...one, id: successor(one.id) })),
      middle,
    );

  const skipped: { link: L; missing: 'role' | 'skill' }[] = [];
  const byRole = new Map<number, { from: string; list: Requirement[] }>();
  for (const link of set.requirements) {
    const [roleId, id] = [roleIds.get(link.from), skillIds.get(link.to)];
    if (roleId === undefined || id === undefined) {
      skipped.push({ link, missing: roleId === undefined ? 'role' : 'skill' });
      continue;
    }
    const role = byRole.get(roleId) ?? { from: link.from, list: [] };
    role.list.push({ id, isRequired: link.isRequired, level: link.level });
    byRole.set(roleId, role);
  }

  const stored = await readRequirements(ctx, [...byRole.keys()]);
  const changed = new Map<number, Requirement[]>();
  const said = [];
  let saved = 0;
  for (const [roleId, { from, list }] of byRole) {
    const before = edition.get(roleId)?.requirements;
    const given = distinctRequirements(list, middle);
    const unstated = before?.filter(
      ({ id }) =>
        set.isUnstated?.({ from, to: externalIds.get(id) ?? '' }) &&
        !given.some((one) => one.id === id),
    );
    const requirements = [...given, ...(unstated ?? [])];
    const own = stored.get(roleId) ?? [];
    const joined = merger.list(
      before && afterMerges(before),
      own,
      afterMerges(requirements),
      ({ id }) => id,
    );
    if (!isDeepStrictEqual(joined, own)) changed.set(roleId, joined);
    said.push({ id: roleId, fields: { requirements } });
    saved += given.length;
  }
  await writeRequirements(ctx, changed);
  await writeEdition(ctx, 'role', set.source, said);
  return { saved, skipped };
}
