import { recordAudit } from '#modules/audit/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { accountKey, clearAttempts, countAttempt, uncountAttempt } from './attempts.ts';
import { isRightPassword } from './passwords.ts';

/** Someone who has not left, by address or by employee id. */
export function findAccount(ctx: Context, name: string) {
  const address = name.toLowerCase();
  return ctx.db
    .selectFrom('people')
    .leftJoin('passwords', 'personId', 'id')
    .select(['id', 'hash'])
    .where((eb) => eb('email', '=', address).or('employeeId', '=', name))
    .where('status', '<>', 'left')
    .orderBy((eb) => eb('email', 'is distinct from', address))
    .executeTakeFirst();
}

/** The id of the person whom a name and password prove. An unknown name fails, and locks, as a known one does. */
export async function checkCredentials(
  ctx: Context,
  name: string,
  password: string,
  address: string,
): Promise<number> {
  const addressKey = `address ${address}`;
  await countAttempt(ctx, addressKey, limits.signInFailuresByAddress, 'tooManyAttempts');

  const account = await findAccount(ctx, name);
  // As in finding an account, case counts in an employee id and not in an address.
  const key = account
    ? accountKey(account.id)
    : `name ${name.includes('@') ? name.toLowerCase() : name}`;
  const attempts = await countAttempt(ctx, key, limits.signInFailures, 'accountLocked');

  if (!(await isRightPassword(account?.hash, password)) || !account) {
    if (attempts === limits.signInFailures)
      await recordAudit(ctx, 'session.locked_out', {
        personId: account?.id,
        personal: { address },
      });
    throw new Problem('wrongCredentials');
  }

  await clearAttempts(ctx, key);
  await uncountAttempt(ctx, addressKey);
  return account.id;
}
