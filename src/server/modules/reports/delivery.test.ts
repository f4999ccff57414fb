import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createReport, scheduleReport, shareReport } from '#contract/reports.ts';
import { updatePerson } from '#modules/people/api.ts';
import { startApp } from '#testing/app.ts';
import { hasMailpit, startMailpit } from '#testing/mailpit.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { readInBatches } from './execute.ts';
import { sendDueReports } from './mail-reports.ts';

test('exports leave the database to others between batches, and an abandoned one frees its place', async () => {
  const { ctx } = await newOrganisation();
  const numbers = sql`select generate_series(1, 600) as n`;
  const open = (gone = new AbortController()) => readInBatches(ctx, numbers, gone.signal);
  const leaving = new AbortController();
  const [unread, halfRead, whole] = [await open(leaving), await open(), await open()];
  await expect(open()).rejects.toMatchObject({ code: 'tooManyExports' });
  expect(await ctx.db.selectFrom('people').select('id').execute()).toHaveLength(1);

  leaving.abort();
  await expect(Array.fromAsync(unread)).rejects.toThrow('abandoned');
  await halfRead.next();
  await halfRead.return();
  const again = [await open(), await open()];
  for (const batches of [whole, ...again])
    expect((await Array.fromAsync(batches)).map(({ length }) => length)).toEqual([250, 250, 100]);

  const held = sql`select from pg_cursors where name like 'report%' union all
    select from pg_stat_activity where datname = current_database() and state = 'idle in transaction' and query like 'fetch%'`;
  expect((await held.execute(ctx.db)).rows).toEqual([]);
});

test.skipIf(!hasMailpit)(
  'after an outage a schedule sends one mail to each reader, with what they may see then',
  async () => {
    const mailpit = await startMailpit();
    const app = await startApp([], { SMTP_URL: mailpit.url, MAIL_FROM: 'learn@example.com' });
    onTestFinished(async () => {
      await app.stop();
      await mailpit.stop();
    });
    const org = await newOrganisation(app);
    await org.importPeople(`id,name,email,manager
Max,Max,max@example.com,
Nia,Nia,nia@example.com,
Pat,Pat,pat@example.com,
Lea,Lea,,Max
Kim,Kim,,Nia
Oli,Oli,,Pat`);
    const [max, nia, pat, oli] = await Promise.all(['Max', 'Nia', 'Pat', 'Oli'].map(org.employee));
    const definition = { dataset: 'people', columns: ['person'] };
    const { id } = await max.call(createReport, { name: 'Team', definition });
    await max.call(shareReport, { id, version: 1, personIds: [nia.id, pat.id], groupIds: [] });
    const schedule = { frequency: 'daily', time: '08:00', timeZone: 'Australia/Sydney' };
    await max.call(scheduleReport, {
      id,
      version: 2,
      schedule: { ...schedule, format: 'csv', isForReaders: true },
    });
    await updatePerson(org.ctx, oli.id, { managerId: nia.id });

    org.clock.set('2031-01-10T00:00:00Z');
    await Promise.all([1, 2].map(() => sendDueReports.run(org.ctx, undefined)));
    await sendDueReports.run(org.ctx, undefined);
    const { db } = org.ctx;
    expect(await db.selectFrom('reports').select('nextRunAt').execute()).toEqual([
      { nextRunAt: new Date('2031-01-10T21:00:00Z') },
    ]);
    const states = () => db.selectFrom('mails').select('state').execute();
    await expect.poll(states, { timeout: 60_000 }).toEqual([{ state: 'sent' }, { state: 'sent' }]);

    const files = {};
    for (const mail of await mailpit.received())
      files[mail.To[0].Address] = (await mail.part(mail.Attachments[0].PartID)).trim();
    expect(files).toEqual({
      'max@example.com': 'Person\nLea',
      'nia@example.com': 'Person\nKim\nOli',
    });
  },
);
