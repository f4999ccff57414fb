import { recordPageEvent } from '#contract/analytics-events.ts';
import { assignCard } from '#contract/assignments.ts';
import { addMark } from '#contract/career.ts';
import { submitToChannel } from '#contract/channel-content.ts';
import { createChannel, followChannel } from '#contract/channels.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { addMentorshipMeeting } from '#contract/mentorships.ts';
import { openStep } from '#contract/outlines.ts';
import { closeOutParticipant } from '#contract/projects.ts';
import { correctCompletion, recordByHand, voidCompletion } from '#contract/records.ts';
import { shareCard } from '#contract/sharing.ts';
import { declareSkill } from '#contract/skills.ts';
import { setCardRating } from '#contract/social.ts';
import { createJobRole } from '#contract/taxonomy-editing.ts';
import { ensureUnit, moveUnit, setJobRoles } from '#modules/people/api.ts';
import { noteMissedSearch } from '#modules/search/api.ts';
import { complete, goTo, settled } from './assignments.ts';
import { post } from './career.ts';
import { offer, pairUp } from './mentorship.ts';
import { newOrganisation } from './organisation.ts';
import { outlineWith } from './outlines.ts';
import { apply, move, postProject } from './projects.ts';

const five = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

/** March: six people, an administrator and a leaver. Analysts need SQL 2 and Python 1, and fitters need Welding 2. */
async function setUp({ org, as, ids }) {
  await org.set({ orgTimeZone: 'Europe/London' });
  await org.importPeople(`id,name,department,location
Ann,Ann,Sales,Leeds
Bo,Bo,Export,Leeds
${['Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name) => `${name},${name},Works,Hull\n`).join('')}`);
  await org.importPeople('id,name,status\nGus,Gus,left\n');
  for (const table of ['people', 'orgUnits', 'locations'])
    for (const { id, name } of await org.ctx.db.selectFrom(table).select(['id', 'name']).execute())
      ids[name] = id;
  await moveUnit(org.ctx, { id: await ensureUnit(org.ctx, 'Export'), parentId: ids.Sales });

  [ids.SQL, ids.Python, ids.Welding] = await org.skills(['SQL', 'Python', 'Welding']);
  const roles = { Analyst: { SQL: 2, Python: 1 }, Fitter: { Welding: 2 }, Lead: {} };
  for (const [title, needs] of Object.entries(roles)) {
    const skills = Object.entries(needs).map(([name, level]) => ({ id: ids[name], level }));
    ids[title] = (await org.admin.call(createJobRole, { title, skills })).id;
  }
  const held = {
    Ann: ['Analyst', { SQL: 2, Python: 1 }],
    Bo: ['Analyst', { SQL: 1 }],
    Cy: ['Fitter', { Welding: 2, SQL: 3, Python: 2 }],
    Di: ['Fitter', { Welding: 2 }],
    Ed: ['Fitter', { Welding: 3 }],
    Flo: ['Fitter', {}],
  };
  for (const [name, [role, levels]] of Object.entries(held)) {
    await setJobRoles(org.ctx, [{ personId: ids[name], jobRoleId: ids[role] }]);
    for (const [skill, level] of Object.entries(levels))
      await (await as(name)).call(declareSkill, { skillId: ids[skill], level });
  }

  for (const [name, [owner, ...members]] of Object.entries({
    Crew: ['Cy', 'Di', 'Ed'],
    Five: five,
  })) {
    ids[name] = (await (await as(owner)).call(createGroup, { name, access: 'open' })).id;
    for (const member of members) await (await as(member)).call(joinGroup, { id: ids[name] });
  }

  ids.Safety = (await org.card({ title: '=Safety', durationMinutes: 30 })).id;
  ids.Charts = (await org.card({ title: 'Charts', durationMinutes: 90 })).id;
  const step = await org.card({ title: 'Step' });
  ids.Step = step.id;
  ids.Path = (await org.card({ title: 'Path', cardType: 'pathways', ...outlineWith([[step]]) })).id;
  await complete(org, ids.Ann, ids.Charts);
}

/** Safety is due from five people on 10 April: two are on time, one is late and two never do it. Bo drops a pathway. */
async function learn({ org, as, ids }) {
  await goTo(org, '2025-04-01');
  let admin = await as('admin');
  const terms = { cardId: ids.Safety, dueDate: '2025-04-10', priority: 'mandatory' };
  await admin.call(assignCard, { ...terms, personIds: [ids.Ann, ids.Bo, ids.Ed] });
  await admin.call(assignCard, { ...terms, groupIds: [ids.Crew] });
  await (await as('Cy')).call(shareCard, { cardId: ids.Charts, groupIds: [ids.Crew] });
  const channel = await admin.call(createChannel, { name: 'Data' });
  await admin.call(submitToChannel, { id: channel.id, cardId: ids.Charts });
  await (await as('Ann')).call(followChannel, { id: channel.id });

  await goTo(org, '2025-04-05');
  await complete(org, ids.Cy, ids.Safety);
  org.clock.set('2025-04-05T23:30:00Z');
  await complete(org, ids.Ann, ids.Safety);

  await goTo(org, '2025-04-15');
  admin = await as('admin');
  await complete(org, ids.Di, ids.Safety);
  await complete(org, ids.Di, ids.Charts);
  await complete(org, ids.Ed, ids.Charts);
  await admin.call(recordByHand, {
    personId: ids.Flo,
    title: 'A slip',
    completedOn: '2025-04-12',
    reason: 'Seen',
  });
  const completionOf = (personId) =>
    org.ctx.db
      .selectFrom('completions')
      .select('id')
      .where('personId', '=', personId)
      .executeTakeFirstOrThrow();
  await admin.call(correctCompletion, {
    ...(await completionOf(ids.Ed)),
    version: 0,
    creditMinutes: 60,
    reason: 'Left early',
  });
  await admin.call(voidCompletion, {
    ...(await completionOf(ids.Flo)),
    version: 0,
    reason: 'Someone else',
  });
  await (await as('Bo')).call(openStep, { id: ids.Path, cardId: ids.Step });
}

/** On 15 April, Flo becomes an analyst, and five people each do everything private once. Only Ann shares an application. */
async function growCareers({ org, as, ids }) {
  const admin = await as('admin');
  await setJobRoles(org.ctx, [{ personId: ids.Flo, jobRoleId: ids.Analyst }]);
  const project = await postProject(admin, { requireApplication: false });
  const vacancy = await post(org, 'job_vacancy', 'Planner', {
    maxPositions: 5,
  });
  const mentors = [
    await offer(await as('Cy'), { [ids.Welding]: 2 }, { capacity: 5 }),
    await offer(await as('Ed'), { [ids.Welding]: 3 }),
  ];

  for (const [index, name] of five.entries()) {
    const person = await as(name);
    for (const page of ['jobRoles', 'search']) await person.call(recordPageEvent, { page });
    await person.call(setCardRating, { id: ids.Charts, rating: [5, 4, 4, 3, 5][index] });
    await person.call(addMark, { type: 'job_role', id: ids.Lead, mark: 'aspire' });

    const place = await apply(person, project, { isShared: name === 'Ann' });
    if (place.state !== 'inprogress') await move(admin, place, 'inprogress');
    await admin.call(closeOutParticipant, { id: place.id, feedback: 'Good work.', skills: [] });
    const application = await apply(person, vacancy);
    await move(admin, application, 'approved');
    await move(person, application, 'confirmed');

    const id = await pairUp(person, mentors[Number(name === 'Cy')]);
    await person.call(addMentorshipMeeting, {
      id,
      title: 'First talk',
      timeZone: 'UTC',
      day: '2025-04-20',
      from: '10:00',
      to: '11:00',
    });
  }
  await (await as('Ann')).call(recordPageEvent, { page: 'jobRoles' });
  for (const text of ['forklift', 'Forklift']) await noteMissedSearch(org.ctx, text);
}

/** A small organisation on 10 June 2025, with a quarter behind it that touches every figure. */
export async function playQuarter() {
  const org = await newOrganisation();
  const ids: Record<string, number> = { admin: org.admin.id };
  const world = { org, ids, as: (name) => org.signedIn(ids[name]) };
  await setUp(world);
  await learn(world);
  await growCareers(world);
  await goTo(org, '2025-06-10');
  await settled(org);
  return world;
}
