import { countMoves, setRoleLink } from '#modules/career-paths/api.ts';
import { setJobRoles } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { LinkKind } from '#rules/career-paths/moves.ts';
import { daysAgo, type Sample } from './sample.ts';

type RoleId = (title: string) => number;

/** Up to this many people in a role had these others before it, the latest first. */
const careers: [role: string, people: number, ...before: string[]][] = [
  ['Senior Data Analyst', 2, 'Data Analyst'],
  ['Data Scientist', 2, 'Senior Data Analyst', 'Data Analyst'],
  ['Product Manager', 5, 'Senior Data Analyst', 'Data Analyst'],
  ['Account Executive', 9, 'Sales Development Representative'],
  ['Technical Support Engineer', 8, 'Support Adviser'],
  ['Customer Success Manager', 6, 'Technical Support Engineer', 'Support Adviser'],
  ['Site Surveyor', 7, 'Installation Technician'],
  ['Project Manager', 6, 'Site Surveyor', 'Installation Technician'],
  ['Team Manager', 6, 'Project Manager'],
  ['Staff Engineer', 3, 'Back-end Engineer'],
];

const links: [from: string, to: string, kind: LinkKind, note: string][] = [
  [
    'Data Analyst',
    'Data Engineer',
    'recommended',
    'Analysts can join the pipeline rota for a quarter before they decide.',
  ],
  [
    'Data Engineer',
    'Data Scientist',
    'recommended',
    'Our forecasts run in production, so the team values people who can ship them.',
  ],
  ['Back-end Engineer', 'Staff Engineer', 'recommended', ''],
  ['Front-end Engineer', 'Staff Engineer', 'recommended', ''],
  [
    'Support Adviser',
    'Technical Support Engineer',
    'recommended',
    'Two places are kept for advisers in each intake.',
  ],
  ['IT Support Specialist', 'Site Reliability Engineer', 'recommended', ''],
  ['Site Surveyor', 'Solutions Consultant', 'recommended', ''],
  ['Team Manager', 'Vice President', 'recommended', ''],
  ['Vice President', 'Chief Executive', 'recommended', ''],
  [
    'Installation Technician',
    'Solutions Consultant',
    'ruledOut',
    'Consultants sign off system designs, which takes a year of surveying first.',
  ],
];

/** Call it before people are given their present roles. */
export async function fillFormerRoles(now: Context, { people }: Sample, roleId: RoleId) {
  for (const [back, days] of [
    [1, 480],
    [0, 290],
  ] as const) {
    const held = careers.flatMap(([role, count, ...before]) => {
      const former = before[back];
      if (!former) return [];
      return people
        .filter((person) => person.role === role && !person.persona && person.daysEmployed > 480)
        .slice(0, count)
        .map(({ id }) => ({ personId: id, jobRoleId: roleId(former) }));
    });
    await setJobRoles(daysAgo(now, days), held);
  }
}

export async function fillCareerPaths(ctx: Context, roleId: RoleId): Promise<void> {
  for (const [from, to, kind, note] of links)
    await setRoleLink(ctx, { fromId: roleId(from), toId: roleId(to), kind, note });
  await countMoves(ctx);
}
