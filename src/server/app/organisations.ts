import { sql } from 'kysely';
import * as contract from '#contract/organisations.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { createPasswordLink } from '#modules/identity/api.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { route } from '#platform/http/route.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { paths } from '#rules/paths.ts';
import { addAdministrator, createOrganisation } from './create-organisation.ts';
import { organisationAt, organisationsCache, type Installation } from './installation.ts';

/** Administration of the installation. It learns each organisation's name and size, and nothing else of it. */
export function organisationRoutes(installation: Installation) {
  const { config } = installation.services;

  /** `id` is 0 for a new organisation. */
  async function checkPlace(
    ctx: Context,
    ownHost: string,
    place: { id: number; host: string; parentId: number | null },
  ) {
    const others = (await installation.organisations()).filter(({ id }) => id !== place.id);
    if (others.some(({ host }) => host === place.host)) throw invalidField('host', 'nameTaken');

    const after = [...others, { ...ctx.org, ...place }];
    const isMainHost = ctx.org.host === null && place.host === publicUrl(config).hostname;
    if (isMainHost || organisationAt(after, ownHost)?.id !== ctx.org.id)
      throw invalidField('host', 'hostWouldLockYouOut', { host: ownHost });

    if (place.parentId === null) return;
    const parent = others.find(({ id }) => id === place.parentId);
    if (!parent) throw invalidField('parentId', 'unknownItem');
    if (parent.parentId !== null || others.some(({ parentId }) => parentId === place.id))
      throw invalidField('parentId', 'microHasNoChildren');
  }

  return [
    route(contract.listOrganisations, async (ctx) => {
      const items = [];
      for (const org of await installation.db
        .selectFrom('organisations')
        .selectAll()
        .orderBy('id')
        .execute()) {
        const inside = installation.contextFor(org);
        const { people } = await inside.db
          .selectFrom('people')
          .select(sql<number>`count(*)`.as('people'))
          .where('status', '<>', 'left')
          .executeTakeFirstOrThrow();
        items.push({
          ...org,
          people,
          name: await readSetting(inside, orgName),
          url: publicUrl(config, org.host).origin,
          isCurrent: org.id === ctx.org.id,
        });
      }
      return { items };
    }),

    route(
      contract.addOrganisation,
      async (ctx, { name, host, parentId, timeZone, ...administrator }, caller) => {
        await checkPlace(ctx, caller.host, { id: 0, host, parentId });
        const created = await createOrganisation(
          installation,
          { name, host, parentId, timeZone },
          async (trx) =>
            createPasswordLink(trx, await addAdministrator(trx, administrator, 'org_admin')),
        );
        const { id } = created.ctx.org;
        await recordAudit(ctx, 'organisation.created', {
          details: { organisationId: id, title: name, host },
        });
        return { id, name, passwordLink: created.result };
      },
    ),

    route(contract.updateOrganisation, async (outer, { id, host, parentId }, caller) => {
      found((await installation.organisations()).find((org) => org.id === id));
      if (id === outer.org.id) throw new Problem('notForYourself');
      await checkPlace(outer, caller.host, { id, host, parentId });
      await transaction(outer, async (ctx) => {
        await ctx.db
          .updateTable('organisations')
          .set({ host, parentId })
          .where('id', '=', id)
          .execute();
        await recordAudit(ctx, 'organisation.changed', {
          details: { organisationId: id, host, parentId },
        });
        await organisationsCache.forget(ctx, 'all');
      });
    }),

    route(contract.findMicroOrganisation, async (ctx, { name }) => {
      for (const org of await installation.organisations()) {
        if (org.parentId !== ctx.org.id) continue;
        const names = [
          await readSetting(installation.contextFor(org), orgName),
          org.host,
          org.host?.split('.')[0],
        ];
        if (names.some((known) => nameKey(known ?? '') === nameKey(name)))
          return { url: new URL(paths.signIn, publicUrl(config, org.host)).href };
      }
      throw invalidField('name', 'unknownTeam');
    }),
  ];
}
