import { flag } from '#modules/org/api.ts';
import type { JobRoleNames } from '#modules/people/api.ts';
import type { Module } from '#platform/module.ts';
import { groupFiles } from './cover.ts';
import { followPeople } from './follow-people.ts';
import { groupNotices } from './notices.ts';
import { personalData } from './privacy.ts';
import { routes } from './routes.ts';
import { followCalendar } from './rules/follow-rules.ts';
import { keepWhatRulesUse } from './rules/keep-what-rules-use.ts';

export const groups = (jobRoles: JobRoleNames): Module => ({
  name: 'groups',
  personalData,
  permissions: { CREATE_GROUPS: 'member', MANAGE_GROUPS: 'admin' },
  settings: [flag('areGroupsEnabled', 'groups', true)],
  routes: routes(jobRoles),
  notifications: Object.values(groupNotices),
  fileOwners: [groupFiles],
  jobs: [followCalendar],
  subscriptions: [followPeople, keepWhatRulesUse],
});
