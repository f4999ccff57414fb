import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'payments',
    {
      table: 'payments',
      by: 'personId',
      hides: ['reference', 'sessionId', 'checkoutUrl', 'paymentIntent', 'next'],
      erase: { checkoutUrl: null, next: null },
    },
    { table: 'wallets', by: 'personId', erase: 'keep' },
    {
      table: 'ledgerEntries',
      by: 'personId',
      adds: { reason: sql`(select reason from coin_grants where id = grant_id)` },
      erase: 'keep',
    },
    {
      table: 'coinGrants',
      where: ({ id }) => sql`id in (select grant_id from ledger_entries where person_id = ${id})
        and not exists (select from ledger_entries where grant_id = coin_grants.id and person_id <> ${id})`,
      shows: [],
      erase: { reason: '' },
    },
  ),
  mentions: namedIn(
    'payments',
    { table: 'coinGrants', texts: ['reason'] },
    { table: 'payments', texts: ['title', 'invoiceNumber'], erase: 'keep' },
  ),
};
