// The sample is the one organisation with something in every table. It is slow to load, so all that needs it is one test.
import { expect, onTestFinished, test } from 'vitest';
import { verifyAuditLog } from '#contract/audit.ts';
import { pathFields, urlOf } from '#contract/endpoint.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { exportPeople } from '#contract/people.ts';
import { erasePerson, previewErasure } from '#contract/privacy.ts';
import { search } from '#contract/search.ts';
import { chainAuditLog } from '#modules/audit/api.ts';
import { startSession } from '#modules/identity/api.ts';
import { startApp } from '#testing/app.ts';
import { createClient } from '#testing/client.ts';
import { exportOf, jobsDone, placesWith } from '#testing/privacy.ts';
import { personaEmail, personaNames } from '../sample/accounts.ts';
import { loadSampleOrganisation } from './load-sample.ts';
import { modules } from './modules.ts';

const reads = modules
  .flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint))
  .filter((endpoint) => endpoint.method === 'GET' && pathFields(endpoint).length <= 1);

test(
  'erased people are named nowhere in the database, search or files, and everything can still be read',
  { timeout: 900_000 },
  async () => {
    const app = await startApp();
    onTestFinished(() => app.stop());
    await loadSampleOrganisation(app.installation);
    const ctx = app.installation.contextFor((await app.installation.organisations())[0]);
    async function as(persona) {
      const { id } = await ctx.db
        .selectFrom('people')
        .select('id')
        .where('email', '=', personaEmail(persona))
        .executeTakeFirstOrThrow();
      const { token } = await startSession(ctx, id, { address: '127.0.0.1' });
      return { id, name: personaNames[persona], ...createClient(app.server, 'sample.test', token) };
    }
    const [admin, learner, manager] = [await as('admin'), await as('learner'), await as('manager')];
    const erased = [learner, manager];
    await jobsDone(ctx);

    const files = await exportOf(learner);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(
        [
          'profile',
          'learning',
          'certificates',
          'skills',
          'career',
          'applications',
          'mentoring',
          'community',
        ].map((topic) => `${topic}.json`),
      ),
    );
    const { skillRatings, skillEvidence, peerAverages } = JSON.parse(files['skills.json']);
    expect(
      skillRatings.filter(({ personId, role }) => personId === learner.id && role === 'peer'),
    ).toEqual([]);
    expect(skillEvidence.filter(({ source }) => source === 'peer')).toEqual([]);
    expect(peerAverages).toContainEqual({
      skillId: expect.any(Number),
      skill: 'Clear writing',
      level: 2,
    });
    expect(Object.values(await exportOf(manager)).join()).not.toMatch(/argon2|learner@demo/);

    const fileId = await admin.upload((await admin.send(exportPeople)).body);
    await admin.call(createPeopleImport, { fileId });
    await jobsDone(ctx);

    // Also as handles, slugs and search words, where other people share a first or a last name.
    const traces =
      /maya.{0,6}okafor|okafor.{0,6}maya|daniel.{0,6}reyes|reyes.{0,6}daniel|'maya'.*'okafor'|'daniel'.*'reyes'|(learner|manager)@demo/i;
    const peopleFound = async () =>
      (await admin.call(search, { q: learner.name })).items.filter(
        ({ title }) => title === learner.name,
      );
    expect(await peopleFound()).toHaveLength(1);
    expect(await placesWith(ctx, traces)).toEqual(
      expect.arrayContaining([
        'people',
        'notices',
        'certificate_names',
        expect.stringMatching(/^file /),
      ]),
    );

    for (const { id, name } of erased) {
      const { topics, obstacle } = await admin.call(previewErasure, { id });
      expect(obstacle).toBeNull();
      expect(topics.filter(({ named, retained }) => named + retained > 0)).toEqual([]);
      await admin.call(erasePerson, { id, name });
    }
    await jobsDone(ctx);
    expect(await placesWith(ctx, traces)).toEqual([]);
    await chainAuditLog.run(ctx);
    expect(await admin.call(verifyAuditLog)).toMatchObject({ fault: null, waiting: 0 });

    // Each address with one id is read for the erased people, and for what they had a part in.
    const gone = erased.map(({ id }) => id);
    const idsOf = async (table, column, ...by) =>
      (
        await ctx.db
          .selectFrom(table)
          .select(`${column} as id`)
          .distinct()
          .where((eb) => eb.or(by.map((one) => eb(one, 'in', gone))))
          .orderBy('id')
          .execute()
      ).map(({ id }) => id);
    const kinds = await ctx.db
      .selectFrom('enrolments')
      .innerJoin('cards', 'cards.id', 'cardId')
      .select('cardId')
      .distinctOn('cardType')
      .where('personId', 'in', gone)
      .execute();
    const opportunities = [
      ...(await idsOf('applications', 'opportunityId', 'personId')),
      ...(await idsOf('opportunityOwners', 'opportunityId', 'personId')),
    ].slice(0, 4);
    const subjects = {
      cards: [
        ...kinds.map(({ cardId }) => cardId),
        ...(await idsOf('comments', 'cardId', 'authorId')).slice(0, 2),
      ],
      opportunities,
      projects: opportunities,
      vacancies: opportunities,
      applications: await idsOf('applications', 'id', 'personId'),
      mentorships: await idsOf('mentorships', 'id', 'mentorId', 'menteeId'),
      groups: (await idsOf('groupMemberships', 'groupId', 'personId')).slice(0, 3),
      assignments: (await idsOf('duties', 'assignmentId', 'personId')).slice(0, 3),
      completions: (await idsOf('completions', 'id', 'personId')).slice(-3),
      certificates: await idsOf('certificates', 'code', 'personId'),
      classes: await idsOf('classSeats', 'classId', 'personId'),
      payments: await idsOf('payments', 'id', 'personId'),
    };
    const partner = await ctx.db
      .selectFrom('mentorships')
      .select('mentorId')
      .where('menteeId', '=', learner.id)
      .where('mentorId', '<>', manager.id)
      .executeTakeFirstOrThrow();
    const mentor = createClient(
      app.server,
      'sample.test',
      (await startSession(ctx, partner.mentorId, { address: '127.0.0.1' })).token,
    );

    const faults = [];
    let answered = 0;
    for (const endpoint of reads) {
      const [field] = pathFields(endpoint);
      const subject = endpoint.path.split('/{')[0].split('/').at(-1);
      const inputs = field ? (subjects[subject] ?? gone).map((one) => ({ [field]: one })) : [{}];
      for (const reader of /mentor/.test(endpoint.path) ? [admin, mentor] : [admin])
        for (const input of inputs) {
          const { statusCode, body } = await reader.send(endpoint, input);
          if (statusCode === 200) answered += 1;
          // The sign-in page of the sample lists its accounts from the code.
          const isNamed = endpoint.name !== 'getBootstrap' && traces.test(body);
          if (statusCode === 500 || isNamed) faults.push(`${statusCode} ${urlOf(endpoint, input)}`);
        }
    }
    expect(faults).toEqual([]);
    expect(answered).toBeGreaterThan(200);
    // Last, since a search that finds nothing is noted.
    expect(await peopleFound()).toEqual([]);
  },
);
