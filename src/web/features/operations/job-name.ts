import { t } from 'i18next';

/** By the queue's name for a job. The first that fits is used. */
const kinds = [
  ['tidying', /\.(remove|forget|prune|tidy)/],
  ['reminders', /^reminders\.|\.(remind|announce)/],
  ['mail', /^(notifications|registration)\.|\.mail-/],
  ['people', /^(people|groups|privacy)\.|people-feed$/],
  ['imports', /^(records|course-sources|job-roles|detection)\./],
  ['assignments', /^(assignments|approvals|gates)\./],
  ['content', /^(content|files|scorm|outlines|channels|live)\./],
  ['careers', /^(applications|career|mentorship|plans|skill-assessments|vacancies)\b/],
  ['figures', /^(analytics|reports|feed|leaderboard)\./],
  ['connections', /^(integrations|identity)\./],
] as const;

export const jobName = (name: string) =>
  t(`failedJobs.kinds.${kinds.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other'}`);
