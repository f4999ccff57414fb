import { installationMigrations } from '../../migrations/installation.ts';
import { organisationMigrations } from '../../migrations/organisation.ts';

export const migrationsOf = (schema: string) =>
  schema === 'public' ? installationMigrations : organisationMigrations;
