import { createProject as contract } from '#contract/projects.ts';
import {
  applyToOpportunity,
  decideRelease,
  invite,
  moveApplication,
} from '#modules/applications/api.ts';
import { updateSettings } from '#modules/org/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { closeOutParticipant, createProject, setProjectStatus } from '#modules/projects/api.ts';
import { asPerson, type Actor, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { sampleProjects, type SampleProject, type Step, type Who } from './projects.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

/** Projects have needed the manager's release for this long, so the older stories have none. */
const releaseSinceDays = 5.5;

const moves = {
  'is approved': ['owner', 'approved'],
  confirms: ['applicant', 'confirmed'],
  accepts: ['applicant', 'accepted'],
  'is confirmed': ['owner', 'confirmed'],
  'is rejected': ['owner', 'rejected'],
  withdraws: ['applicant', 'withdrawn'],
} as const;

export function fillProjects(ctx: Context, sample: Sample): SampleEvent[] {
  const cast = castOf(ctx, sample);
  const requireRelease = () =>
    updateSettings(daysAgo(ctx, releaseSinceDays), [{ key: 'doProjectsNeedRelease', value: true }]);
  return [
    { daysAgo: releaseSinceDays, happen: requireRelease },
    ...sampleProjects.flatMap((project) => storyOf(ctx, cast, project)),
  ];
}

function castOf(ctx: Context, { people, skillId }: Sample) {
  function find(who: Who) {
    const [, role, place] = /^(.+) (\d)$/.exec(who) ?? [];
    if (!role) return found(people.find(({ persona }) => persona === who));
    const holders = people.filter((one) => one.role === role && !one.persona);
    return found(holders.filter(({ status }) => status === 'active')[Number(place) - 1]);
  }
  const actors = new Map<number, Actor>();

  return {
    idOf: (who: Who) => find(who).id,
    managerOf: (who: Who) => found(people.find((one) => one.employeeId === find(who).managerId)).id,
    as: async (id: number, days: number) => {
      const actor = actors.get(id) ?? (await loadActor(ctx, id));
      actors.set(id, actor);
      return daysAgo(asPerson({ ...ctx, actor }, id), days);
    },
    skills: (list = '') =>
      list
        .split(', ')
        .filter(Boolean)
        .map((item) => ({ id: skillId(item.slice(0, -2)), level: Number(item.at(-1)) })),
  };
}

type Cast = ReturnType<typeof castOf>;

async function fieldsOf(ctx: Context, { idOf, skills }: Cast, project: SampleProject) {
  const { owners, required, optional, role, location, certificate, days } = project;
  const day = (offset?: number) => (offset === undefined ? null : dayIn(ctx, offset));
  async function idsOf(table: 'jobRoles' | 'locations' | 'cards', name: string | undefined) {
    if (!name) return [];
    const column = table === 'locations' ? 'name' : 'title';
    const rows = ctx.db.selectFrom(table).select('id').where(column, '=', name);
    return [lookUp((await rows.execute()).map(({ id }) => ({ id, name })))(name)];
  }
  return contract.input.parse({
    status: 'published',
    ...project,
    owners: owners.map(idOf),
    skillDetails: [
      ...skills(required),
      ...skills(optional).map((skill) => ({ ...skill, isRequired: false })),
    ],
    roles: await idsOf('jobRoles', role),
    locations: await idsOf('locations', location),
    certificateCardId: (await idsOf('cards', certificate))[0],
    applicationDeadline: day(days.deadline),
    startDate: day(days.start),
    endDate: day(days.end),
  });
}

function storyOf(ctx: Context, cast: Cast, project: SampleProject): SampleEvent[] {
  const { as, idOf } = cast;
  const ownerId = idOf(project.owners[0]);
  const { posted, closed } = project.days;
  let opportunityId = 0;

  async function post() {
    const fields = await fieldsOf(ctx, cast, project);
    opportunityId = (await createProject(await as(ownerId, -posted), fields)).id;
  }

  async function take(step: Step) {
    const [days, who] = step;
    const personId = idOf(who);
    const [applicant, owner] = [await as(personId, days), await as(ownerId, days)];
    if (step[2] === 'applies')
      return applyToOpportunity(applicant, { opportunityId, message: step[3], isShared: false });
    if (step[2] === 'is invited')
      return invite(owner, { opportunityId, personIds: [personId], message: step[3] });

    const { id, releaseId } = await ctx.db
      .selectFrom('applications')
      .leftJoin('releases', 'applicationId', 'applications.id')
      .select(['applications.id', 'releases.id as releaseId'])
      .where('opportunityId', '=', opportunityId)
      .where('personId', '=', personId)
      .executeTakeFirstOrThrow();
    if (step[2] === 'completes')
      return closeOutParticipant(owner, { id, feedback: step[3], skills: cast.skills(step[4]) });
    if (step[2] === 'is released') {
      const manager = await as(cast.managerOf(who), days);
      return decideRelease(manager, { id: releaseId ?? 0, action: 'APPROVE', comment: step[3] });
    }
    const [party, to] = moves[step[2]];
    const said = step.length === 5 ? { reason: step[3], comment: step[4] } : { comment: '' };
    return moveApplication({ applicant, owner }[party], { id, to, ...said });
  }

  const close = async (days: number) =>
    setProjectStatus(await as(ownerId, days), { id: String(opportunityId), status: 'closed' });
  return [
    { daysAgo: -posted, happen: post },
    ...project.steps.map((step) => ({ daysAgo: step[0], happen: () => take(step) })),
    ...(closed ? [{ daysAgo: -closed, happen: () => close(-closed) }] : []),
  ];
}
