import { suggestFromText } from '#modules/detection/api.ts';
import { setJobRoles, updatePerson } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { Sample } from './sample.ts';

const cv = `Built the weekly sales dashboards, and automated their data pipelines with Python and Git.
Ran A/B testing for the new tariff page, and forecasting for the call centre.
Presenting results to the leadership team, and mentoring two graduates.`;

/** How the personnel system spells the titles of some people, who therefore have no role yet. */
const looseTitles: [role: string, titles: string[]][] = [
  [
    'Support Adviser',
    ['Senior Support Adviser', 'Senior support adviser', 'Customer Support Agent'],
  ],
  [
    'Installation Technician',
    ['Installation Technician II', 'Installation Technician II', 'Solar Installer'],
  ],
  ['Back-end Engineer', ['Sr. Backend Engineer']],
  ['Account Executive', ['Key Account Exec']],
  ['Supply Chain Planner', ['Stores Apprentice']],
];

export async function fillDetection(ctx: Context, { people }: Sample): Promise<void> {
  for (const { id } of people.filter(({ persona }) => persona === 'learner'))
    await suggestFromText(ctx, { personId: id, source: 'cv', originName: 'CV.pdf', text: cv });

  const retitled = looseTitles.flatMap(([role, titles]) =>
    people
      .filter((person) => person.role === role && !person.persona)
      .slice(-titles.length)
      .map(({ id }, place) => ({ personId: id, jobTitle: titles[place], jobRoleId: null })),
  );
  for (const { personId, jobTitle } of retitled) await updatePerson(ctx, personId, { jobTitle });
  await setJobRoles(ctx, retitled);
}
