import type { Generated, Selectable } from 'kysely';
import type { CustomValues } from '#contract/custom-fields.ts';
import type { RegistrationSource } from '#contract/registration.ts';
import type { Jsonb } from '#platform/db/sql.ts';

/** Someone on the way to an account. Each sign-up is a row of its own, so that a stranger's cannot alter the real owner's. */
interface RegistrationsTable {
  id: Generated<number>;
  email: string;
  source: RegistrationSource;
  state: 'unverified' | 'waiting' | 'invited' | 'accepted' | 'declined';
  firstName: string;
  lastName: string;
  /** From whoever began it: the person asking, or the administrator inviting. */
  message: string;
  customFields: Jsonb<CustomValues>;
  tokenHash: string | null;
  invitedBy: number | null;
  createdAt: Date;
  expiresAt: Date;
}

export type Registration = Selectable<RegistrationsTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    registrations: RegistrationsTable;
  }
}
