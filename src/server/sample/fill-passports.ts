import { addCredential, storeExperience, decideCredential } from '#modules/passports/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { setGoal } from '#modules/skills/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { dayIn, daysAgo, type Sample, type SampleEvent } from './sample.ts';

const goals = {
  learner: ['Forecasting', 'Experiment design', 'Presenting'],
  manager: ['Coaching', 'Change management'],
  recruiter: ['People analytics'],
};

/** The learner's passport is full, and one of her credentials waits for the manager. */
export function fillPassports(ctx: Context, { people, skillId }: Sample): SampleEvent[] {
  async function as(persona: string, days: number) {
    const { id } = found(people.find((person) => person.persona === persona));
    return daysAgo(asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id), days);
  }
  const blank = { reference: '', url: '', fileId: null, expiresOn: null, skills: [] };

  async function begin() {
    for (const [persona, names] of Object.entries(goals))
      for (const name of names)
        await setGoal(await as(persona, 40), { skillId: skillId(name), level: 2 });

    const learner = await as('learner', 40);
    await storeExperience(learner, {
      title: 'Reporting Assistant',
      employer: 'Tidewater Logistics',
      startedOn: dayIn(ctx, -3300),
      endedOn: dayIn(ctx, -2500),
      description:
        'Built the weekly reports for twelve depots, and took over demand planning for the busiest. Led the root cause analysis of late deliveries.',
    });
    const { id, version } = await addCredential(learner, {
      ...blank,
      kind: 'certification',
      title: 'Certified Data Practitioner',
      issuer: 'Northbank Institute of Analytics',
      reference: 'CDP-20417',
      url: 'https://credentials.example.org/CDP-20417',
      issuedOn: dayIn(ctx, -400),
      expiresOn: dayIn(ctx, 695),
      skills: [{ id: skillId('Data cleaning'), level: 2 }],
    });
    await decideCredential(await as('manager', 39), {
      id,
      version,
      decision: 'verified',
      comment: '',
    });
    await addCredential(learner, {
      ...blank,
      kind: 'badge',
      title: 'Volunteer tutor, 50 hours',
      issuer: 'Numbers for All',
      issuedOn: dayIn(ctx, -220),
    });
  }

  const addLicence = async () =>
    addCredential(await as('learner', 2), {
      ...blank,
      kind: 'licence',
      title: 'Accredited user of smart meter data',
      issuer: 'Metering Data Council',
      reference: 'AU-7731',
      url: 'https://register.example.org/AU-7731',
      issuedOn: dayIn(ctx, -9),
      expiresOn: dayIn(ctx, 356),
    });

  return [
    { daysAgo: 40, happen: begin },
    { daysAgo: 2, happen: addLicence },
  ];
}
