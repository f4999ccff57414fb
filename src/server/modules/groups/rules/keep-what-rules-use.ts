import { sql } from 'kysely';
import { directoryItemDeleting } from '#modules/people/api.ts';
import { jsonb } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';

/** A condition about something that is gone would match nobody or, negated, everyone. */
export const keepWhatRulesUse = directoryItemDeleting.subscribe({
  name: 'groups.keep-what-rules-use',
  inTransaction: true,
  async run({ db }, { kind, id }) {
    const condition = kind === 'customField' ? { customFieldId: id } : { field: kind, ids: [id] };
    const group = await db
      .selectFrom('groups')
      .select('name')
      .where('deletedAt', 'is', null)
      .where(sql<boolean>`rule @> ${jsonb({ conditions: [condition] })}`)
      .executeTakeFirst();
    if (group) throw new Problem('usedByGroupRule', { group: group.name });
  },
});
