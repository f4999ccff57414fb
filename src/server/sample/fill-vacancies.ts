import { listCandidates as candidatesEndpoint } from '#contract/sourcing.ts';
import { vacancyFields } from '#contract/vacancies.ts';
import { applyToOpportunity, moveApplication } from '#modules/applications/api.ts';
import { loadActor } from '#modules/people/api.ts';
import * as sourcing from '#modules/sourcing/api.ts';
import { createVacancy, outlineOfRole, setVacancyStatus } from '#modules/vacancies/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';
import { sampleVacancies, type SampleVacancy } from './vacancies.ts';

type Key = keyof typeof sampleVacancies;

/** Vacancies in every state. Those who apply or are sourced are the best matches who have another role now. */
export async function fillVacancies(ctx: Context, { people }: Sample): Promise<SampleEvent[]> {
  const { db } = ctx;
  const roleId = lookUp(await db.selectFrom('jobRoles').select(['id', 'title as name']).execute());
  const placeId = lookUp(await db.selectFrom('locations').select(['id', 'name']).execute());
  const unitId = lookUp(await db.selectFrom('orgUnits').select(['id', 'name']).execute());
  const recruiterId = found(people.find(({ persona }) => persona === 'recruiter')).id;
  const as = async (id: number) => asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id);
  const recruiterNow = await as(recruiterId);
  const recruiter = (days: number) => daysAgo(recruiterNow, days);
  const ids = new Map<string, number>();
  const idOf = (key: Key) => found(ids.get(key));

  async function post(key: string, vacancy: SampleVacancy, index: number) {
    const { role, department, certificate, opensIn, deadlineIn, closesIn } = vacancy;
    const outline = await outlineOfRole(ctx, roleId(role));
    const head = people.find((one) => one.department === department && one.role === 'Team Manager');
    const cards = db.selectFrom('cards').select('id');
    const card =
      certificate && (await cards.where('title', '=', certificate).executeTakeFirstOrThrow());
    const day = (days?: number) => (days === undefined ? null : dayIn(ctx, days));
    const fields = vacancyFields.parse({
      title: outline.title,
      workplaceModel: 'hybrid',
      jobType: 'permanent',
      schedule: 'full_time',
      ...vacancy,
      reference: `FE-${2041 + index}`,
      description: `${outline.description}\n\n${vacancy.pitch}`,
      skillDetails: outline.skills,
      jobLevelId: outline.jobLevel?.id,
      careerTrackId: outline.careerTrack?.id,
      roles: [outline.role.id],
      owners: [recruiterId, ...(head ? [head.id] : [])],
      locations: vacancy.places.map(placeId),
      divisions: [unitId(department)],
      opensOn: day(opensIn),
      applicationDeadline: day(deadlineIn),
      closesOn: day(closesIn),
      startDate: day(deadlineIn && deadlineIn + 45),
      certificateCardId: card ? card.id : null,
    });
    const status = vacancy.isDraft ? 'draft' : 'published';
    ids.set(key, (await createVacancy(recruiter(vacancy.postedDaysAgo), { ...fields, status })).id);
  }

  async function bestFor(key: Key, days: number) {
    const input = candidatesEndpoint.input.parse({ vacancyId: idOf(key), pageSize: 40 });
    const { items } = await sourcing.listCandidates(recruiter(days), input);
    const movers = items.filter(({ personId, mayInvite }) => {
      const person = people.find(({ id }) => id === personId);
      const isSenior = /^(Chief|Vice|Team)/.test(person?.role ?? '');
      const isFree = mayInvite && person?.status === 'active' && !person.persona && !isSenior;
      return isFree && person.role !== sampleVacancies[key].role;
    });
    return (place: number) => found(movers[place]);
  }

  async function applications(key: Key, days: number, messages: string[]) {
    const best = await bestFor(key, days);
    const sent = [];
    for (const [place, message] of messages.entries()) {
      const applicant = await as(best(place).personId);
      const input = { opportunityId: idOf(key), message, isShared: false };
      const { id } = await applyToOpportunity(daysAgo(applicant, days - place / 10), input);
      sent.push({ applicant, id });
    }
    return sent;
  }

  async function fillAndClose() {
    const [first] = await applications('success', 36, [
      'I have looked after two of these associations since their first order.',
      'I would like to work with fewer customers, for longer.',
    ]);
    const { id, applicant } = found(first);
    await moveApplication(recruiter(30), { id, to: 'approved', comment: '' });
    await moveApplication(daysAgo(applicant, 29), { id, to: 'confirmed', comment: '' });
    await setVacancyStatus(recruiter(28), { id: idOf('success'), status: 'closed' });
  }

  async function sourceAnalysts() {
    const [vacancyId, acting, best] = [idOf('analyst'), recruiter(8), await bestFor('analyst', 8)];
    const notes = [
      'Ran the trial of the winter tariff. Worth a call before the deadline.',
      'Strong on the analysis. Ask how much they have presented to senior people.',
      'Would need support with experiment design, which the team can give.',
    ];
    for (const [place, body] of notes.entries()) {
      const candidate = { vacancyId, candidateId: best(place).id };
      await sourcing.setShortlisted(acting, { ...candidate, isShortlisted: true });
      await sourcing.addCandidateNote(acting, { ...candidate, body });
    }
    const message = 'Your skills fit this well. Shall we talk this week?';
    await sourcing.inviteCandidates(acting, { vacancyId, candidateIds: [best(0).id], message });
  }

  async function offerBackEnd() {
    const [first] = await applications('backEnd', 11, [
      'I built the meter reading importer, and would like to follow the data through to the bill.',
      'I have been pairing with the platform team on Fridays since the spring.',
    ]);
    const comment = 'The team enjoyed meeting you. We would be glad to have you.';
    await moveApplication(recruiter(9), { id: found(first).id, to: 'approved', comment });
  }

  const vacancies: [string, SampleVacancy][] = Object.entries(sampleVacancies);
  const oldestFirst = vacancies.toSorted(([, a], [, b]) => b.postedDaysAgo - a.postedDaysAgo);
  return [
    ...oldestFirst.map(([key, vacancy], index) => ({
      daysAgo: vacancy.postedDaysAgo,
      happen: () => post(key, vacancy, index),
    })),
    { daysAgo: 36, happen: fillAndClose },
    {
      daysAgo: 14,
      async happen() {
        await applications('manager', 14, [
          'I have stood in for my manager through two winters, and enjoyed it.',
          'I train most of our new starters already.',
        ]);
        await sourcing.setNamesHidden(recruiter(14), {
          vacancyId: idOf('manager'),
          hidesNames: true,
        });
      },
    },
    { daysAgo: 11, happen: offerBackEnd },
    { daysAgo: 8, happen: sourceAnalysts },
    {
      daysAgo: 3,
      happen: () =>
        applications('analyst', 3, [
          'I built the dashboard that Commercial uses for tariffs today.',
        ]),
    },
  ];
}
