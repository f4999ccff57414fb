import { createApiToken, findTokenActor, scimUsers } from '#modules/provisioning/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { daysAgo, type Sample } from './sample.ts';

/** A pilot of provisioning, which has linked a few people. Nobody is given the tokens themselves. */
export async function fillProvisioning(now: Context, { people }: Sample): Promise<void> {
  const owner = people.find(({ persona }) => persona === 'admin');
  if (!owner) return;
  const create = (days: number, name: string, scope: 'read' | 'scim') =>
    createApiToken(daysAgo(now, days), owner.id, { name, scopes: [scope], expiresOn: null });
  await create(60, 'Reporting dashboard', 'read');
  const { token } = await create(3, 'Entra ID pilot', 'scim');

  const then = daysAgo(now, 2);
  const actor = { ...found(await findTokenActor(then, token)), id: owner.id };
  await transaction({ ...then, actor }, async (ctx) => {
    for (const { id, employeeId, email } of people.slice(-6))
      await scimUsers.replace(ctx, id, { userName: email || employeeId, externalId: employeeId });
  });
}
