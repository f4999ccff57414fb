import { z } from 'zod';
import { email, newPassword, requiredText, timeZone } from '#contract/common.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { validate } from '#rules/field-errors.ts';
import { createWithAdministrator } from '../app/create-organisation.ts';
import { withInstallation } from './open.ts';
import { askSecret, print } from './terminal.ts';

function checked<Schema extends z.ZodType>(
  label: string,
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = validate(schema, value);
  if (result.errors) throw new Error(`${label}: ${result.errors[0]?.message}`);
  return result.data;
}

async function readPassword(): Promise<string> {
  const given = process.env.TRELLIS_ADMIN_PASSWORD;
  if (given) return checked('TRELLIS_ADMIN_PASSWORD', newPassword, given);
  if (!process.stdin.isTTY)
    throw new Error(
      'Set TRELLIS_ADMIN_PASSWORD, or run this in a terminal to be asked for a password.',
    );

  const password = checked(
    'Password',
    newPassword,
    await askSecret('Password for the administrator: '),
  );
  if (password !== (await askSecret('The same again: ')))
    throw new Error('The two passwords differ.');
  return password;
}

export async function setup(options: {
  name: string;
  admin: string;
  host?: string;
  timeZone?: string;
}): Promise<void> {
  const organisation = {
    name: checked('--name', requiredText(100), options.name),
    host: checked('--host', z.hostname().toLowerCase().optional(), options.host),
    timeZone: checked('--time-zone', timeZone.optional(), options.timeZone),
  };
  const administrator = {
    email: checked('--admin', email, options.admin),
    firstName: 'Administrator',
    lastName: '',
    password: await readPassword(),
  };

  await withInstallation('command', async (installation) => {
    const { ctx } = await createWithAdministrator(installation, organisation, administrator);
    print(
      `Created ${organisation.name}. Sign in as ${administrator.email} at ${publicUrl(ctx.services.config, ctx.org.host).origin}`,
    );
  });
}
