import { sql } from 'kysely';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/registration.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { createPasswordLink, hasPassword, mayUsePassword } from '#modules/identity/api.ts';
import { retract } from '#modules/notifications/api.ts';
import { lockDirectory, mayManageAccountOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { contains, jsonb, lock, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { accountRequested, findByAddress, letters, linkExpiry, mail, mailLink } from './letters.ts';
import type { Registration } from './tables.ts';

type Sent = OutputOf<typeof contract.invitePeople>['items'][number];

const openStates: Registration['state'][] = ['unverified', 'waiting', 'invited'];
const keptForDays = 90;

export function listRegistrations(
  ctx: Context,
  input: CheckedInput<typeof contract.listRegistrations>,
) {
  const name = sql<string>`trim(registration.first_name || ' ' || registration.last_name)`;
  const state = sql<(typeof contract.registrationStates)[number]>`case
    when state = 'invited' and (expires_at <= ${ctx.clock.now()} or inviter.status = 'left') then 'expired' else state
  end`;
  let query = ctx.db
    .selectFrom('registrations as registration')
    .leftJoin('people as inviter', 'inviter.id', 'invitedBy')
    .select([
      'registration.id',
      'registration.email',
      'message',
      'source',
      'registration.createdAt',
    ])
    .select([name.as('name'), state.as('state'), namedOrNull('inviter').as('invitedBy')])
    .where('state', '<>', 'unverified')
    .where(contains(sql`registration.email || ' ' || ${name}`, input.q));
  if (input.state) query = query.where(state, '=', input.state);
  return pageFrom(
    query.orderBy(sql`registration.state <> 'waiting'`).orderBy('registration.id', 'desc'),
    input,
  );
}

async function lockRegistrations(ctx: Context): Promise<void> {
  await lockDirectory(ctx, 'shared');
  await lock(ctx.db, 'registrations');
}

/** An address has one way in at a time. */
export async function closeOthers(
  ctx: Context,
  { id, email }: { id: number; email: string },
  states = openStates,
): Promise<void> {
  const closed = await ctx.db
    .deleteFrom('registrations')
    .where('email', '=', email)
    .where('id', '<>', id)
    .where('state', 'in', states)
    .returning('id')
    .execute();
  if (closed.length > 0)
    await retract(ctx, accountRequested, { keys: closed.map((other) => other.id) });
}

export function invitePeople(
  outer: Context,
  { emails, message }: CheckedInput<typeof contract.invitePeople>,
) {
  return transaction(outer, async (ctx) => {
    await lockRegistrations(ctx);
    const items: Sent[] = [];
    for (const email of new Set(emails))
      items.push(
        (await inviteIfOnRecord(ctx, email, message)) ??
          (await inviteNewcomer(ctx, email, message)),
      );

    const invited = items.filter(({ outcome }) => outcome === 'invited').map(({ email }) => email);
    if (invited.length > 0)
      await recordAudit(ctx, 'registration.invited', {
        details: { people: invited.length },
        personal: { email: invited.join(', ') },
      });
    return { items };
  });
}

async function inviteIfOnRecord(
  ctx: Context,
  email: string,
  quote: string,
): Promise<Sent | undefined> {
  const person = await findByAddress(ctx, email);
  if (!person) return undefined;
  if (person.status === 'left') return { email, outcome: 'hasLeft', url: null };
  if ((await hasPassword(ctx, person.id)) || !(await mayManageAccountOf(ctx, person.id)))
    return { email, outcome: 'hasAccount', url: null };

  const path = (await mayUsePassword(ctx, person.id))
    ? (await createPasswordLink(ctx, person.id)).path
    : paths.signIn;
  await mail(
    ctx,
    letters.invitation,
    { address: email, personId: person.id, path },
    { variant: 'invitation', quote },
  );
  return { email, outcome: 'invited', url: null };
}

async function inviteNewcomer(ctx: Context, email: string, message: string): Promise<Sent> {
  const registration = await ctx.db
    .insertInto('registrations')
    .values({
      email,
      message,
      source: 'invitation',
      state: 'invited',
      firstName: '',
      lastName: '',
      customFields: jsonb([]),
      invitedBy: ctx.actor.id,
      createdAt: ctx.clock.now(),
      expiresAt: linkExpiry(ctx),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return mailInvitation(ctx, registration);
}

async function mailInvitation(ctx: Context, registration: Registration): Promise<Sent> {
  const { email, source, message } = registration;
  await closeOthers(ctx, registration);
  const path = await mailLink(
    ctx,
    registration,
    letters.invitation,
    source === 'invitation' ? { variant: 'invitation', quote: message } : { variant: 'approved' },
  );
  return {
    email,
    outcome: 'invited',
    url: ctx.actor.standing ? null : ownUrl(ctx, path).href,
  };
}

/** Settles a request or an invitation that is still open. */
async function answer(
  ctx: Context,
  id: number,
  state: 'invited' | 'declined',
): Promise<Registration> {
  await lockRegistrations(ctx);
  const answered = await ctx.db
    .updateTable('registrations')
    .set({ state, tokenHash: null, ...(state === 'invited' && { invitedBy: ctx.actor.id }) })
    .where('id', '=', id)
    .where('state', 'in', ['waiting', 'invited'])
    .returningAll()
    .executeTakeFirst();
  const registration = found(answered, 'registrationAnswered');

  const sending =
    registration.source === 'invitation' ? 'registration.invited' : 'registration.approved';
  await retract(ctx, accountRequested, { keys: [id] });
  await recordAudit(ctx, state === 'declined' ? 'registration.declined' : sending, {
    details: { registrationId: id },
    personal: { email: registration.email },
  });
  return registration;
}

export function sendInvitation(outer: Context, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const registration = await answer(ctx, id, 'invited');
    // They may have arrived by a file or by single sign-on in the meantime.
    const onRecord = await inviteIfOnRecord(ctx, registration.email, '');
    if (onRecord) await ctx.db.deleteFrom('registrations').where('id', '=', id).execute();
    return { items: [onRecord ?? (await mailInvitation(ctx, registration))] };
  });
}

export const declineRegistration = (outer: Context, { id }: { id: number }) =>
  transaction(outer, (ctx) => answer(ctx, id, 'declined'));

export const removeOld: Job = {
  name: 'registration.remove-old',
  schedule: '47 3 * * *',
  async run({ db, clock }) {
    const longAgo = fromNow(clock, -keptForDays, 'days');
    await db
      .deleteFrom('registrations')
      .where(
        sql<boolean>`expires_at < case state when 'unverified' then ${clock.now()}::timestamptz else ${longAgo} end`,
      )
      .execute();
  },
};
