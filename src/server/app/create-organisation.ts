import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { hashPassword, setPassword } from '#modules/identity/api.ts';
import { orgName, orgTimeZone, updateSettings } from '#modules/org/api.ts';
import { createPerson } from '#modules/people/api.ts';
import { markOnboarded } from '#modules/profiles/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { migrateOrganisation, organisationsCache, type Installation } from './installation.ts';

export interface NewOrganisation {
  name: string;
  host?: string;
  parentId?: number | null;
  timeZone?: string;
  isSample?: boolean;
  /** Refuse unless the installation is empty. */
  mustBeFirst?: boolean;
}

/** Makes the schema and fills it in one transaction, so that a failure leaves no half-made organisation. */
export async function createOrganisation<T>(
  installation: Installation,
  {
    name,
    host,
    parentId = null,
    timeZone = 'UTC',
    isSample = false,
    mustBeFirst = false,
  }: NewOrganisation,
  fill: (ctx: Context, isFirst: boolean) => Promise<T>,
) {
  const draft = {
    schema: `org_${randomBytes(6).toString('hex')}`,
    host: host ?? null,
    parentId,
    isSample,
  };

  const created = await transaction(installation.contextFor({ ...draft, id: 0 }), async (trx) => {
    await sql`lock table organisations in exclusive mode`.execute(trx.db);
    const others = await trx.db.selectFrom('organisations').select('host').execute();
    if (mustBeFirst && others.length > 0) throw new Problem('alreadySetUp');
    if (others.some((other) => other.host === draft.host))
      throw host ? new Problem('hostTaken', { host }) : new Problem('hostRequired');

    const { id } = await trx.db
      .insertInto('organisations')
      .values({ ...draft, createdAt: trx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const ctx = { ...trx, org: { ...draft, id } };
    await sql`create schema ${sql.id(draft.schema)}`.execute(ctx.db);
    await migrateOrganisation(ctx);
    await recordAudit(ctx, 'organisation.created');
    await updateSettings(ctx, [
      { key: orgName.key, value: name },
      { key: orgTimeZone.key, value: timeZone },
    ]);

    const result = await fill(ctx, others.length === 0);
    await ctx.db.deleteFrom('welcomeTokens').execute();
    await organisationsCache.forget(ctx, 'all');
    return { org: ctx.org, result };
  });
  return { ctx: installation.contextFor(created.org), result: created.result };
}

interface Administrator {
  firstName: string;
  lastName: string;
  email: string;
  password: string;
}

/** They begin with the checklist in `/admin`, so they are spared an onboarding that has nothing to offer yet. */
export async function addAdministrator(
  ctx: Context,
  person: Omit<Administrator, 'password'>,
  role: 'super_admin' | 'org_admin',
): Promise<number> {
  const id = await createPerson(ctx, { ...person, role });
  await markOnboarded(ctx, id);
  return id;
}

export async function createWithAdministrator(
  installation: Installation,
  organisation: NewOrganisation,
  { password, ...person }: Administrator,
) {
  const passwordHash = await hashPassword(password);
  const { ctx, result: administratorId } = await createOrganisation(
    installation,
    organisation,
    async (trx, isFirst) => {
      const id = await addAdministrator(trx, person, isFirst ? 'super_admin' : 'org_admin');
      await setPassword(trx, id, passwordHash);
      return id;
    },
  );
  return { ctx, administratorId };
}
