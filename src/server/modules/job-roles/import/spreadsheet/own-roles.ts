import type { Rejection } from '#contract/taxonomy.ts';
import { looseKey, readEdition } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import type { GivenRole } from '../../save-job-roles.ts';
import type { Edition } from '../outcome.ts';
import { mentionReader, type Reading } from './mentions.ts';
import { OwnRow } from './own-row.ts';
import { newExternalId, Register } from './register.ts';

const saysRequired = /^(required|essential|mandatory|core|must([ -]have)?)$/i;
const saysOptional = /^(optional|desirable|preferred|nice[ -]to[ -]have|not required)$/i;
const yes = /^(y|yes|true|x|1|1\.0|✓|✔|ja|wahr|oui|vrai|s[ií]|verdadero)$/i;
const no = /^(n|no|false|0|0\.0|nein|falsch|non|faux|falso)$/i;

function readNeed(field: 'isRequired' | 'isOptional', text: string): boolean | undefined {
  if (saysRequired.test(text) || saysOptional.test(text)) return saysRequired.test(text);
  return yes.test(text) || no.test(text) ? yes.test(text) === (field === 'isRequired') : undefined;
}

/** Returns a function that says whether a row's skills are required. */
function needReader(rows: OwnRow[]) {
  const field = rows[0]?.has('isRequired') ? 'isRequired' : 'isOptional';
  const written = rows.map((row) => row.text(field)).filter(Boolean);
  // A column that only ever says "required" leaves the optional skills blank.
  const blankMeans = written.length === 0 || !written.every((text) => readNeed(field, text));
  return (row: OwnRow) => {
    const value = row.text(field);
    if (value === '') return blankMeans;
    return readNeed(field, value) ?? row.reject(field, 'unknownNeed', { value });
  };
}

/** Returns a function that finds a row's role among those that are here, or adds it. */
async function roleFinder(ctx: Context, roles: Map<string, GivenRole>) {
  const stored = await ctx.db
    .selectFrom('jobRoles')
    .select(['id', 'externalId', 'title'])
    // Of two with one title, the organisation's own comes first.
    .orderBy('isAdopted', 'desc')
    .orderBy((eb) => eb(eb.fn.coalesce('source', eb.val('')), 'in', ['esco', 'onet']))
    .orderBy('id')
    .execute();
  const byTitle = Map.groupBy(stored, ({ title }) => looseKey(title));
  const edition = await readEdition<GivenRole>(ctx, 'role', 'spreadsheet');
  const earlier = stored.map(({ id, externalId }) => ({
    externalId: externalId ?? '',
    name: edition.get(id)?.title,
    code: edition.get(id)?.code,
  }));
  const register = new Register(earlier);
  const earlierTitles = new Map(earlier.map(({ externalId, name }) => [externalId, name]));

  return (row: OwnRow): GivenRole | undefined => {
    const [name, code] = [row.text('role'), row.text('roleId')];
    const known = register.find(code, name, () => byTitle.get(looseKey(name))?.[0]?.externalId);
    const role = roles.get(known ?? '');
    const title = role?.title ?? (name || earlierTitles.get(known ?? ''));
    if (!title)
      return code
        ? row.reject('roleId', 'unknownRoleId', { value: code })
        : row.reject('role', 'noRole');

    const labels = row.has('synonyms') ? row.list('synonyms') : undefined;
    const joined = {
      externalId: known ?? newExternalId(),
      title,
      code: role?.code ?? (code || undefined),
      description: role?.description ?? (row.lines('description') || undefined),
      family: role?.family ?? (row.text('family') || undefined),
      alternativeLabels: role?.alternativeLabels?.length
        ? role.alternativeLabels
        : (labels ?? role?.alternativeLabels),
    };
    roles.set(joined.externalId, joined);
    register.add({ ...joined, name: title });
    return joined;
  };
}

/** A role's rows are its whole list of skills, unless one of them could not be used. */
export async function readRoles(
  ctx: Context,
  { tables, skills, levels }: Reading,
  rejected: Rejection[],
): Promise<Edition['roles']> {
  const roles = new Map<string, GivenRole>();
  const findRole = await roleFinder(ctx, roles);
  const requirements: Edition['roles']['requirements'] = [];
  const incomplete = new Set<string>();
  let hasLostRows = false;

  for (const table of tables.filter(({ holds }) => holds === 'roles')) {
    const rows = table.rows.map((row) => new OwnRow(table, row, rejected));
    const mentions = mentionReader(table, skills, levels);
    const needOf = needReader(rows);
    let role: GivenRole | undefined;
    for (const row of rows) {
      const rejectedBefore = rejected.length;
      // A role is often written once, in a merged cell or above its skills.
      const continues = !row.text('role') && !row.text('roleId') && row.text('skill') !== '';
      const isSound = row.isSound();
      if (!continues || !role) role = isSound ? findRole(row) : undefined;
      hasLostRows ||= !role;
      if (!role) continue;

      const isRequired = isSound ? needOf(row) : undefined;
      if (isRequired !== undefined)
        for (const { column, skill, level } of mentions.read(row))
          requirements.push({
            ...row.origin,
            from: role.externalId,
            to: skill,
            isRequired: column === 'requiredSkills' || (column !== 'optionalSkills' && isRequired),
            level,
          });
      if (rejected.length > rejectedBefore) incomplete.add(role.externalId);
    }
  }
  return {
    source: 'spreadsheet',
    roles: [...roles.values()],
    requirements,
    isUnstated: ({ from }) => hasLostRows || incomplete.has(from),
  };
}
