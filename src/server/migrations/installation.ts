import type { Migration } from '#platform/db/migrate.ts';

/** For the `public` schema, which holds what all organisations share. Only ever append. */
export const installationMigrations: Migration[] = [
  {
    name: '0001-organisations',
    sql: `
      create table organisations (
        id bigint generated always as identity primary key,
        schema text not null unique,
        -- Null for the one organisation that answers on any other host.
        host text unique nulls not distinct,
        is_sample boolean not null,
        created_at timestamptz not null
      );

      create table welcome_tokens (token_hash text primary key, expires_at timestamptz not null);

      create function refuse_change() returns trigger language plpgsql as $$
      begin
        raise exception 'The table % is append-only', tg_table_name;
      end $$;
    `,
  },
  {
    name: '0002-micro-organisations',
    sql: 'alter table organisations add column parent_id bigint references organisations check (parent_id <> id)',
  },
];

/** What those migrations make, for backups: other programs may keep tables in `public` too. */
export const installationTables = ['applied_migrations', 'organisations', 'welcome_tokens'];

/** Undoes them in an empty installation, so that a restore can begin from the migrations that its backup had. */
export const removeInstallation = `
  drop table if exists ${installationTables.join(', ')};
  drop function if exists refuse_change;
`;
