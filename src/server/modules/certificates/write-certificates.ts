import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { codeFrom, codeLength } from '#rules/certificate-codes.ts';
import { rememberedDays } from './days.ts';
import { keepDesign } from './design.ts';

export interface CertificateFacts {
  completionId: number;
  followsId: number | null;
  personId: number;
  cardId: number;
  holder: string;
  title: string;
  signatoryName: string;
  signatoryTitle: string;
  score: number | null;
  creditMinutes: number;
  completedAt: Date;
  timeZone: string;
  validMonths: number | null;
  /** Counts only without `validMonths`. */
  expiresOn: string | null;
}

const columns = {
  code: 'text',
  completionId: 'bigint',
  followsId: 'bigint',
  personId: 'bigint',
  cardId: 'bigint',
  holder: 'text',
  title: 'text',
  signatoryName: 'text',
  signatoryTitle: 'text',
  score: 'numeric',
  creditMinutes: 'integer',
  completedAt: 'timestamptz',
  timeZone: 'text',
  completedOn: 'date',
  issuedOn: 'date',
  issuedAt: 'timestamptz',
  validMonths: 'integer',
  expiresOn: 'date',
  expiresAt: 'timestamptz',
};

/** Stores certificates in one statement, and returns those that are new. A completion never gets a first one twice. */
export async function writeCertificates(
  ctx: Context,
  all: CertificateFacts[],
  days = rememberedDays(),
) {
  if (all.length === 0) return [];
  const now = ctx.clock.now().getTime();
  const rows = all.map((facts) => {
    const { timeZone, validMonths } = facts;
    const completedOn = days.dayAt(facts.completedAt.getTime(), timeZone);
    const expiresOn = validMonths ? days.addMonths(completedOn, validMonths) : facts.expiresOn;
    return {
      ...facts,
      code: codeFrom(randomBytes(codeLength)),
      completedOn,
      issuedOn: days.dayAt(now, timeZone),
      issuedAt: ctx.clock.now(),
      expiresOn,
      expiresAt: expiresOn && days.endOfDay(expiresOn, timeZone),
    };
  });

  const written = await sql<{ id: number; code: string; personId: number }>`
    with given as materialized (select * from ${inputRows(rows, columns)}),
    issued as (
      insert into certificates (
        code, completion_id, follows_id, person_id, card_id, design_id, title, score, credit_minutes,
        completed_at, time_zone, completed_on, issued_on, issued_at, valid_months, expires_on, expires_at
      )
      select code, completion_id, follows_id, person_id, card_id, ${await keepDesign(ctx)}, title, score, credit_minutes,
        completed_at, time_zone, completed_on, issued_on, issued_at, valid_months, expires_on, expires_at
      from given
      on conflict (completion_id) where follows_id is null do nothing
      returning id, code, person_id
    ),
    named as (
      insert into certificate_names (certificate_id, holder, signatory_name, signatory_title)
      select id, holder, signatory_name, signatory_title from issued join given using (code)
    )
    select * from issued
  `.execute(ctx.db);
  return written.rows;
}
