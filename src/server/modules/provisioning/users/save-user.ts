import type { ScimEvent } from '#contract/provisioning.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { createPerson, updatePerson } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, jsonb } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { writeLog } from '../log.ts';
import { asText, excerpt, scimLimits, type Resource } from '../scim/values.ts';
import { findManager, linkAwaitingReports } from './managers.ts';
import { allMappings, mappings, snapshotOf } from './mappings.ts';
import { personChanges, type PersonChanges } from './person-changes.ts';
import { loadUsers, type User } from './read-users.ts';
import { holdersOfUserName } from './search-users.ts';

export async function checkUserName(ctx: Context, user: Resource, before?: User): Promise<void> {
  const value = asText(user.userName) ?? '';
  const holders = await idsFrom(ctx.db, holdersOfUserName(value));
  // Someone from a file can have arrived with an address that is already a user name. Its holder keeps it.
  const isKept = before?.isLinked && holders.includes(before.id);
  if (!isKept && holders.some((id) => id !== before?.id))
    throw new Problem('scimUserNameTaken', { value });
}

/** Makes or changes a person to match a resource, and keeps the resource beside them. The directory must be locked. */
export async function saveUser(
  ctx: Context,
  before: User | undefined,
  user: Resource,
  provided: string[],
): Promise<number> {
  const userName = asText(user.userName) ?? '';
  const { awaitedManager, managerId } = await readManager(ctx, before, user);
  const changes = { ...(await personChanges(ctx, before, user)), managerId };
  const id = await savePerson(ctx, before?.id, changes, userName).catch((error: unknown) => {
    throw inScimTerms(error, changes);
  });

  const person = found((await loadUsers(ctx, [id]))[0]);
  const link = {
    userNameKey: userName.toLowerCase(),
    externalId: asText(user.externalId) ?? null,
    resource: jsonb(user),
    snapshot: jsonb(snapshotOf(person)),
    provided: allMappings
      .filter(([name, mapping]) => provided.includes(name) && mapping.read(user))
      .map(([name]) => name),
    awaitedManager,
    updatedAt: ctx.clock.now(),
    deletedAt: null,
  };
  await ctx.db
    .insertInto('scimUsers')
    .values({ personId: id, ...link })
    .onConflict((conflict) => conflict.column('personId').doUpdateSet(link))
    .execute();
  await linkAwaitingReports(ctx, [id]);
  await writeLog(ctx, eventFor(before, changes), { subject: person.name });
  return id;
}

async function readManager(ctx: Context, before: User | undefined, user: Resource) {
  const reference = mappings.manager.read(user);
  if (reference === mappings.manager.read(before?.resource ?? {}))
    return { awaitedManager: before?.awaitedManager ?? null };
  // The head of a company is often their own manager.
  const ownNames = [
    user.userName,
    user.externalId,
    mappings.email.read(user),
    mappings.employeeNumber.read(user),
  ];
  if (!reference || ownNames.includes(reference)) return { awaitedManager: null, managerId: null };
  if (reference.length > scimLimits.key)
    throw invalidField('manager', 'tooLong', { max: scimLimits.key });

  const managerId = await findManager(ctx, reference);
  if (managerId)
    return { awaitedManager: null, managerId: managerId === before?.id ? null : managerId };
  // The provider's earlier choice no longer holds. One from a file is the best that is known.
  return {
    awaitedManager: reference.toLowerCase(),
    managerId: before?.provided.includes('manager') ? null : undefined,
  };
}

async function savePerson(
  ctx: Context,
  id: number | undefined,
  changes: PersonChanges,
  userName: string,
) {
  if (id) {
    await updatePerson(ctx, id, changes);
    return id;
  }
  const personId = await createPerson(ctx, { firstName: excerpt(userName), ...changes });
  await recordAudit(ctx, 'person.created', { personId });
  return personId;
}

function inScimTerms(error: unknown, { email, employeeId }: PersonChanges): unknown {
  const fault = error instanceof Problem ? error.errors[0] : undefined;
  if (fault?.code === 'managerCycle') return invalidField('manager', 'managerCycle');
  if (fault?.code !== 'belongsToAnother') return error;
  return fault.field === 'email'
    ? new Problem('scimEmailTaken', { value: email ?? '' })
    : new Problem('scimEmployeeIdTaken', { value: employeeId ?? '' });
}

function eventFor(before: User | undefined, { status }: PersonChanges): ScimEvent {
  if (!before) return 'userCreated';
  if (status) return status === 'left' ? 'userDeactivated' : 'userReactivated';
  return before.isLinked ? 'userUpdated' : 'userAdopted';
}
