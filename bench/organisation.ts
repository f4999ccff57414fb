import assert from 'node:assert/strict';
import { newInstallation, trellis, type Settings } from '#testing/process.ts';
import type { Result } from './measure.ts';

export const administrator = { email: 'admin@example.com', password: 'only for the benchmark' };

/** The settings of a new installation with one organisation, which has only its administrator. */
export async function newOrganisation(database: Result['database']): Promise<Settings> {
  const settings = {
    ...(await newInstallation()),
    ...(database === 'embedded' && { DATABASE_URL: '' }),
    TRELLIS_ADMIN_PASSWORD: administrator.password,
  };
  const { code, stderr } = await trellis(
    settings,
    'setup',
    '--name',
    'Bench',
    '--admin',
    administrator.email,
  );
  assert.equal(code, 0, stderr);
  return settings;
}
