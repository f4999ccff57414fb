import type { CustomValues } from '#contract/custom-fields.ts';
import { countMailRequest } from '#modules/identity/api.ts';
import { isFeatureEnabled, readSetting } from '#modules/org/api.ts';
import { checkOwnValues } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { findByAddress, letters, linkExpiry, mail, mailLink } from './letters.ts';
import { hasAllowedDomain, needsApproval } from './settings.ts';
import type { Registration } from './tables.ts';

interface Request {
  email: string;
  firstName: string;
  lastName: string;
  message?: string;
  values?: CustomValues;
}

/** Whether the address has an account is found out in a job, so that neither the answer nor its speed tells. */
export async function askForAccount(
  outer: Context,
  source: 'sign_up' | 'pre_registration',
  { values = [], message = '', ...person }: Request,
  address: string,
): Promise<void> {
  if (!(await hasAllowedDomain(outer, person.email)))
    throw invalidField('email', 'domainNotAllowed');
  const asksForFields =
    source === 'sign_up' && (await isFeatureEnabled(outer, 'registrationFields'));
  if (asksForFields) await checkOwnValues(outer, values, { needsAllRequired: true });
  await countMailRequest(outer, person.email, address);

  await transaction(outer, async (ctx) => {
    const { id } = await ctx.db
      .insertInto('registrations')
      .values({
        ...person,
        source,
        message,
        state: 'unverified',
        customFields: jsonb(asksForFields ? values : []),
        createdAt: ctx.clock.now(),
        expiresAt: linkExpiry(ctx),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await enqueue(ctx, answerRequest, { id });
  });
}

export const awaitsApproval = async (ctx: Context, { source, state }: Registration) =>
  state === 'unverified' &&
  (source === 'pre_registration' || (await readSetting(ctx, needsApproval)));

/** Nothing that the stranger typed goes into the mail, which may reach someone who never asked. */
export const answerRequest: Job<{ id: number }> = {
  name: 'registration.answer-request',
  run: (outer, { id }) =>
    transaction(outer, async (ctx) => {
      const request = await ctx.db
        .selectFrom('registrations')
        .selectAll()
        .where('id', '=', id)
        .where('state', '=', 'unverified')
        .where('tokenHash', 'is', null)
        .forUpdate()
        .executeTakeFirst();
      if (!request) return;

      const person = await findByAddress(ctx, request.email);
      if (!person) {
        const kind = (await awaitsApproval(ctx, request))
          ? letters.confirmAddress
          : letters.invitation;
        await mailLink(ctx, request, kind, { variant: 'sign_up' });
        return;
      }
      await ctx.db.deleteFrom('registrations').where('id', '=', id).execute();
      if (person.status !== 'left')
        await mail(ctx, letters.accountExists, {
          address: request.email,
          personId: person.id,
          path: paths.signIn,
        });
    }),
};
