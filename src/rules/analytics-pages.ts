import type { PageEvent } from './analytics.ts';

/** The first that fits an address and its query names it. */
const addresses: [PageEvent, RegExp][] = [
  ['landing', /^\/career\?/],
  ['jobVacancies', /^\/career\/job-vacancies\?/],
  ['jobRoles', /^\/career\/job-roles\?/],
  [
    'manageJobRoles',
    /^\/(admin\/taxonomy\/job-roles|career\/job-role\/new|career\/detail\/job-role\/[^/]+\/edit)/,
  ],
  ['manageVacancies', /^\/(sourcing[/?]|career\/detail\/job-vacancy\/[^/]+\/(edit|manage))/],
  ['vacancyDetail', /^\/career\/detail\/job-vacancy\//],
  ['roleDetail', /^\/career\/detail\/job-role\//],
  ['projectDiscovery', /^\/career\/projects\?/],
  ['myProjects', /^\/career\/projects\/(mine|owned)/],
  ['manageProject', /^\/career\/(projects\/all|detail\/project\/[^/]+\/manage)/],
  ['duplicateProject', /^\/career\/project\/new\?(.*&)?duplicate=/],
  ['createProject', /^\/career\/project\/new\?/],
  ['editProject', /^\/career\/detail\/project\/[^/]+\/edit/],
  ['projectDetails', /^\/career\/detail\/project\//],
  ['growYourSkills', /^\/career\/plans?[/?]/],
  ['subway', /^\/career\/path\//],
  ['careerPage', /^\/career\//],
  ['search', /^\/smartsearch\?(.*&)?q=[^&]/],
  ['channel', /^\/channel\//],
];

export function pageEventAt(pathname: string, search: string): PageEvent {
  const address = `${pathname.replace(/\/$/, '')}${search || '?'}`;
  return addresses.find(([, pattern]) => pattern.test(address))?.[0] ?? 'other';
}
