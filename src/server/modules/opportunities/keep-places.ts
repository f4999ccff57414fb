import { directoryItemDeleting } from '#modules/people/api.ts';
import { Problem } from '#platform/problem.ts';

/** A draft or a closed opportunity just loses the location or unit. */
export const keepWhatIsAdvertised = directoryItemDeleting.subscribe({
  name: 'opportunities.keep-what-is-advertised',
  inTransaction: true,
  async run({ db }, { kind, id }) {
    if (kind === 'customField') return;
    const naming =
      kind === 'unit'
        ? db.selectFrom('opportunityUnits').select('opportunityId').where('unitId', '=', id)
        : db
            .selectFrom('opportunityLocations')
            .select('opportunityId')
            .where('locationId', '=', id);
    const user = await db
      .selectFrom('opportunities')
      .select('title')
      .where('status', '=', 'published')
      .where('id', 'in', naming)
      .executeTakeFirst();
    if (user) throw new Problem('usedByOpportunity', user);
  },
});
