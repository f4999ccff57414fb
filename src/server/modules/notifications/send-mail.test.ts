import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { assignCard, listTeamAssignments, withdrawAssignment } from '#contract/assignments.ts';
import { createGroupPost } from '#contract/group-posts.ts';
import { createGroup, joinGroup, removeGroupMember, setGroupRole } from '#contract/groups.ts';
import { completeCard } from '#contract/learning.ts';
import {
  listOutbox,
  readMail,
  retryMail,
  sendTestMail,
  setNotificationPreferences,
} from '#contract/notifications.ts';
import { requestPasswordReset } from '#contract/passwords.ts';
import { updatePreferences } from '#contract/people.ts';
import { invitePeople } from '#contract/registration.ts';
import { shareCard } from '#contract/sharing.ts';
import { orgName, orgPrimaryColor, updateSettings } from '#modules/org/api.ts';
import { sendReminders } from '#modules/reminders/api.ts';
import { transaction } from '#platform/context.ts';
import { startApp } from '#testing/app.ts';
import { hasMailpit, startMailpit } from '#testing/mailpit.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { notify } from './notify.ts';
import { sendMailJob } from './send-mail.ts';

const meeting = { key: 'test', mail: 'immediate' } as const;

describe.skipIf(!hasMailpit)('with a mail server', () => {
  let mailpit, app, org;
  beforeAll(async () => {
    mailpit = await startMailpit();
    app = await startApp([], {
      SMTP_URL: mailpit.url,
      MAIL_FROM: 'learn@example.com',
      PUBLIC_URL: 'https://example.com',
    });
  });
  afterAll(async () => {
    await app.stop();
    await mailpit.stop();
  });
  beforeEach(async () => {
    org = await newOrganisation(app);
    await mailpit.clear();
  });

  const outbox = async () =>
    (await org.admin.call(listOutbox, { pageSize: 200 })).items.toReversed();
  const soon = (read) => expect.poll(read, { timeout: 60_000 });
  /** Runs the sender beside any that a job has started, and waits until the outbox is as given. */
  const sendUntil = (states) =>
    soon(async () => {
      await sendMailJob.run(org.ctx, undefined);
      return (await outbox()).map(({ state, error }) =>
        state === 'queued' && error ? 'put off' : state,
      );
    }).toEqual(states);
  const recipients = async () => (await mailpit.received()).map(({ To }) => To[0].Address);
  const assign = async (people, fields = {}, title = 'Knots') => {
    const { id: cardId } = await org.card({ title });
    await org.admin.call(assignCard, { cardId, personIds: people.map(({ id }) => id), ...fields });
    return cardId;
  };
  const whileDown = async (work) => {
    await mailpit.stop();
    await work().finally(mailpit.start);
    org.clock.set('2025-03-03T10:00:00Z');
  };

  test('a letter reaches a stranger with its link and the mail settings, unless it has expired', async () => {
    await org.set({
      mailSenderName: 'Acme Learning',
      mailReplyTo: 'help@example.com',
      mailFooter: '1 <High> Street',
    });
    const [{ url }] = (await org.admin.call(invitePeople, { emails: ['new@example.com'] })).items;
    await sendUntil(['sent']);
    const [mail] = await mailpit.received();
    expect(mail).toMatchObject({
      From: { Name: 'Acme Learning' },
      ReplyTo: [{ Address: 'help@example.com' }],
    });
    expect(mail.Text).toContain(url);
    expect(mail.HTML).toContain('1 &lt;High&gt; Street');

    await whileDown(async () => {
      await org.visitor().call(requestPasswordReset, { email: 'ada@example.com' });
      await sendUntil(['sent', 'put off']);
    });
    await sendUntil(['sent', 'cancelled']);
  });

  test('an assignment is mailed with the brand, both parts, the reader’s language and zone, and its date', async () => {
    await updateSettings(org.ctx, [
      { key: orgName.key, value: 'Acme, "Ltd"' },
      { key: orgPrimaryColor.key, value: '#aa3366' },
    ]);
    const bo = await org.person('Bo');
    await bo.call(updatePreferences, { language: 'de', timeZone: 'Australia/Sydney' });
    await assign(
      [bo],
      { dueDate: '2025-03-31', message: '<img src=x> {{title}} $t(mail.open)' },
      'Knots\r\nBcc: x@example.com',
    );
    await sendUntil(['sent']);

    const [mail] = await mailpit.received();
    expect(mail).toMatchObject({
      From: { Name: 'Acme, "Ltd"', Address: 'learn@example.com' },
      Bcc: [],
      Subject: 'Ada Admin hat Ihnen „Knots Bcc: x@example.com“ zugewiesen',
    });
    expect(mail.Text).toContain('31. März 2025 (Zeitzone Australia/Sydney)');
    expect(mail.Text).toContain('> <img src=x> {{title}} $t(mail.open)');
    expect(mail.Text).toContain(`https://${org.host}/insights/knots-`);
    expect(mail.HTML).toContain('&lt;img src=x&gt;');
    expect(mail.HTML).toMatch(/<html lang="de" dir="ltr">.*#aa3366/s);
    expect(await mail.part(mail.Attachments[0].PartID)).toMatch(
      /METHOD:PUBLISH.*DTSTART;VALUE=DATE:20250331/s,
    );
  });

  test('a timed event goes as an invitation, and its cancellation has the same id', async () => {
    const bo = await org.person('Bo');
    const calendar = {
      key: 'class-1',
      title: 'Knots, part 1',
      when: { start: '2025-04-01T09:00:00Z', end: '2025-04-01T10:00:00Z' },
    };
    for (const [sequence, isCancelled] of [false, true].entries())
      await transaction(org.ctx, (ctx) =>
        notify(ctx, meeting, {
          key: sequence,
          to: [bo.id],
          params: {},
          path: '/',
          calendar: { ...calendar, sequence, isCancelled },
        }),
      );
    await sendUntil(['sent', 'sent']);

    const parts = await Promise.all(
      (await mailpit.received()).map((mail) => mail.part(mail.Attachments[0].PartID)),
    );
    const [invitation, cancellation] = parts
      .map((part) => part.replaceAll(/\r?\n /g, ''))
      .toSorted((a, b) => a.includes('CANCEL') - b.includes('CANCEL'));
    expect(invitation).toMatch(
      /METHOD:REQUEST.*DTSTART:20250401T090000Z.*ATTENDEE.*bo@example.com/s,
    );
    expect(cancellation).toMatch(/METHOD:CANCEL.*SEQUENCE:1/s);
    expect(/UID:.*/.exec(cancellation)[0]).toBe(/UID:.*/.exec(invitation)[0]);
  });

  test('after an outage every message arrives once, however many senders run', async () => {
    const people = [];
    for (let number = 0; number < 12; number += 1) people.push(await org.person(`P${number}`));
    await whileDown(async () => {
      await assign(people);
      await sendUntil(people.map(() => 'put off'));
    });

    await Promise.all([1, 2, 3].map(() => sendMailJob.run(org.ctx, undefined)));
    await sendUntil(people.map(() => 'sent'));
    org.clock.set('2025-03-04T10:00:00Z');
    await sendMailJob.run(org.ctx, undefined);
    expect((await recipients()).toSorted()).toEqual(
      people.map((_, number) => `p${number}@example.com`).toSorted(),
    );
  });

  test('a crash just after sending repeats that one message, with the same Message-ID', async () => {
    const people = [await org.person('Al'), await org.person('Bo')];
    await whileDown(async () => {
      await assign(people);
      await sendUntil(['put off', 'put off']);
      // The sender dies where it would have recorded the first success.
      await sql`
        create trigger crash before update on mails for each row
        when (new.state = 'sent' and new.person_id = ${sql.lit(people[0].id)}) execute function refuse_change()
      `.execute(org.ctx.db);
    });
    await soon(async () => {
      await sendMailJob.run(org.ctx, undefined).catch(() => {});
      return (await outbox()).map(({ state }) => state);
    }).toEqual(['queued', 'sent']);
    await soon(async () => (await recipients()).toSorted()).toEqual([
      'al@example.com',
      'bo@example.com',
    ]);

    await sql`drop trigger crash on mails`.execute(org.ctx.db);
    org.clock.set('2025-03-03T11:00:00Z');
    await sendUntil(['sent', 'sent']);
    const toAl = (await mailpit.received()).filter(({ To }) => To[0].Name === 'Al');
    expect(toAl.map(({ MessageID }) => MessageID)).toEqual([toAl[0].MessageID, toAl[0].MessageID]);
    expect(await recipients()).toHaveLength(3);
  });

  test('someone reached through two groups gets one mail, and someone deactivated after it was queued gets none', async () => {
    const people = [await org.person('Al'), await org.person('Bo')];
    const groupIds = [];
    for (const name of ['One', 'Two']) {
      const { id } = await org.admin.call(createGroup, { name, access: 'open' });
      groupIds.push(id);
      for (const person of people) await person.call(joinGroup, { id });
    }
    for (const person of people)
      await person.call(setNotificationPreferences, {
        items: [{ kind: 'cardShared', isInInbox: true, mail: 'immediate' }],
      });

    await whileDown(async () => {
      await org.admin.call(shareCard, { cardId: (await org.card()).id, groupIds });
      await sendUntil(['put off', 'put off']);
      await org.importPeople('email,status\nbo@example.com,left');
    });
    await soon(async () => {
      await sendMailJob.run(org.ctx, undefined);
      return Object.fromEntries((await outbox()).map(({ person, state }) => [person.name, state]));
    }).toEqual({ Al: 'sent', Bo: 'cancelled' });
    expect(await recipients()).toEqual(['al@example.com']);
  });

  test('the same holds for a reminder of something assigned to both groups', async () => {
    const people = [await org.person('Al'), await org.person('Bo')];
    const { id: cardId } = await org.card();
    for (const person of people)
      await person.call(setNotificationPreferences, {
        items: [{ kind: 'assignmentReceived', isInInbox: true, mail: 'off' }],
      });
    org.clock.set('2025-03-02T09:00:00Z');
    for (const name of ['One', 'Two']) {
      const { id } = await org.admin.call(createGroup, { name, access: 'open' });
      for (const person of people) await person.call(joinGroup, { id });
      await org.admin.call(assignCard, { cardId, groupIds: [id], dueDate: '2025-03-04' });
    }
    await org.admin.call(setNotificationPreferences, {
      items: [{ kind: 'assignmentDue', isInInbox: true, mail: 'off' }],
    });

    org.clock.set('2025-03-03T09:00:00Z');
    await whileDown(async () => {
      await sendReminders.run(org.ctx, undefined);
      await sendUntil(['put off', 'put off']);
      await org.importPeople('email,status\nbo@example.com,left');
    });
    await soon(async () => {
      await sendMailJob.run(org.ctx, undefined);
      return Object.fromEntries((await outbox()).map(({ person, state }) => [person.name, state]));
    }).toEqual({ Al: 'sent', Bo: 'cancelled' });
    expect(await recipients()).toEqual(['al@example.com']);
  });

  test('a mail about an assignment that was completed while it waited is not sent', async () => {
    const bo = await org.person('Bo');
    await whileDown(async () => {
      const id = await assign([bo]);
      await sendUntil(['put off']);
      await bo.call(completeCard, { id });
    });
    await sendUntil(['cancelled']);
    expect(await recipients()).toEqual([]);
  });

  test('an assignment that was withdrawn and made again is mailed only as it now stands', async () => {
    const bo = await org.person('Bo');
    await whileDown(async () => {
      const cardId = await assign([bo], { dueDate: '2025-04-01' });
      await sendUntil(['put off']);
      const [{ id }] = (await org.admin.call(listTeamAssignments, { people: 'everyone' })).items;
      await org.admin.call(withdrawAssignment, { id });
      await sendUntil(['put off', 'put off']);
      await org.admin.call(assignCard, { cardId, personIds: [bo.id], dueDate: '2025-05-01' });
      await sendUntil(['put off', 'put off', 'put off']);
    });
    await sendUntil(['cancelled', 'cancelled', 'sent']);
    expect((await mailpit.received()).map(({ Text }) => /\d+ \w+ 2025/.exec(Text)[0])).toEqual([
      '1 May 2025',
    ]);
  });

  test('a leader who was removed is not sent what waited for them', async () => {
    const [al, bo] = [await org.person('Al'), await org.person('Bo')];
    const { id } = await org.admin.call(createGroup, {
      name: 'Board',
      access: 'open',
      posting: 'moderated',
    });
    for (const person of [al, bo]) await person.call(joinGroup, { id });
    await org.admin.call(setNotificationPreferences, { isUnsubscribed: true });
    await whileDown(async () => {
      await org.admin.call(setGroupRole, { id, personId: al.id, role: 'sub_admin' });
      await bo.call(createGroupPost, { id, body: 'Held' });
      await sendUntil(['put off', 'put off']);
      await org.admin.call(removeGroupMember, { id, personId: al.id });
      await sendUntil(['put off', 'put off', 'put off']);
    });
    await sendUntil(['cancelled', 'cancelled', 'sent']);
    expect((await mailpit.received()).map(({ Subject }) => Subject)).toEqual([
      'Ada Admin removed you from Board',
    ]);
  });

  test('a refused address fails alone, and one that is put off is tried again', async () => {
    await assign([await org.person('Zz')]);
    await sendUntil(['failed']);

    await mailpit.answerWith(451);
    await org.admin.call(sendTestMail);
    await sendUntil(['failed', 'put off']);
    await mailpit.answerWith();

    const [refused, { id }] = await outbox();
    expect(refused).toMatchObject({
      attempts: 1,
      error: expect.stringContaining('550'),
      actions: ['retry'],
    });
    await org.admin.call(retryMail, { id });
    await sendUntil(['failed', 'sent']);
    expect(await org.admin.refusal(retryMail, { id })).toBe('mailNotFailed');
    expect(await org.admin.refusal(readMail, { id })).toBe('notFound');
  });

  test.each([
    ['application/x-www-form-urlencoded', 'List-Unsubscribe=One-Click'],
    [
      'multipart/form-data; boundary=b',
      '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n',
    ],
  ])(
    'one click as %s unsubscribes, a GET does not, and mandatory notices still arrive',
    async (type, payload) => {
      const bo = await org.person('Bo');
      await assign([bo]);
      await sendUntil(['sent']);
      const [{ headers }] = await mailpit.received();
      expect(headers['List-Unsubscribe-Post']).toEqual(['List-Unsubscribe=One-Click']);
      const { protocol, host, pathname, search } = new URL(
        headers['List-Unsubscribe'][0].slice(1, -1),
      );
      expect(protocol).toBe('https:');

      const request = { url: pathname + search, headers: { host, 'content-type': type } };
      expect((await app.server.inject(request)).headers['content-type']).toContain('text/html');
      await assign([bo]);
      await sendUntil(['sent', 'sent']);

      expect((await app.server.inject({ ...request, method: 'POST', payload })).statusCode).toBe(
        200,
      );
      await assign([bo]);
      await bo.call(setNotificationPreferences, { isUnsubscribed: true });
      const { id } = await org.admin.call(createGroup, {
        name: 'All',
        access: 'mandatory',
        rule: { conditions: [] },
      });
      await org.admin.call(createGroupPost, {
        id,
        body: 'Fire drill at noon.',
        isAnnouncement: true,
      });
      await sendUntil(['sent', 'sent', 'sent']);

      const announcement = (await mailpit.received()).find(({ Text }) =>
        Text.includes('Fire drill at noon.'),
      );
      expect(announcement.headers).not.toHaveProperty('List-Unsubscribe');
    },
  );
});
