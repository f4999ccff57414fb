import { getCareerFacets } from '#contract/career.ts';
import { projectOnlyFields, sharedFields, vacancyOnlyFields } from '#contract/opportunities.ts';
import {
  createOpportunity,
  holdOpportunity,
  publishOpportunity,
} from '#modules/opportunities/api.ts';
import { asPerson, transaction } from '#platform/context.ts';

/** Publishes a vacancy or a project as the administrator, with none of the rules of its own kind. */
export const post = (org, kind, title, fields = {}) =>
  transaction(asPerson(org.ctx, org.admin.id), async (ctx) => {
    const own = kind === 'project' ? projectOnlyFields : vacancyOnlyFields;
    const checked = sharedFields
      .extend(own.shape)
      .parse({ title, description: 'Work.', ...fields });
    const created = await createOpportunity(ctx, kind, checked);
    await publishOpportunity(ctx, await holdOpportunity(ctx, created.id));
    return created;
  });

export const titlesIn = async (person, endpoint, input = {}) =>
  (await person.call(endpoint, { sort: 'title', ...input })).items.map(({ title }) => title);

/** Each facet's counts by label, or else by value. */
export async function countsOf(person, type, input = {}) {
  const { facets, buckets } = await person.call(getCareerFacets, { type, ...input });
  const byLabel = (options) =>
    Object.fromEntries(
      options.map(({ label, value, name, count }) => [label ?? value ?? name, count]),
    );
  return {
    ...Object.fromEntries(facets.map(({ name, options }) => [name, byLabel(options)])),
    buckets: byLabel(buckets),
  };
}
