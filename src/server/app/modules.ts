import { assignments } from '#modules/assignments/module.ts';
import { audit } from '#modules/audit/module.ts';
import { content } from '#modules/content/module.ts';
import { files } from '#modules/files/module.ts';
import { groups } from '#modules/groups/module.ts';
import { identity } from '#modules/identity/module.ts';
import { jobRoleNames } from '#modules/job-roles/api.ts';
import { jobRoles } from '#modules/job-roles/module.ts';
import { learning } from '#modules/learning/module.ts';
import { matching } from '#modules/matching/module.ts';
import { notifications } from '#modules/notifications/module.ts';
import { org } from '#modules/org/module.ts';
import { findNames } from '#modules/people/api.ts';
import { people } from '#modules/people/module.ts';
import { places } from '#modules/places/module.ts';
import { skills } from '#modules/skills/module.ts';
import type { Module } from '#platform/module.ts';

/** Lowest row first. The rows themselves are in `.dependency-cruiser.js`. */
export const modules: Module[] = [
  audit(findNames),
  org,
  files,
  places,
  people,
  notifications,
  groups(jobRoleNames),
  identity,
  skills,
  content,
  jobRoles,
  learning,
  matching,
  assignments,
];
