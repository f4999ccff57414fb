import { listAccessRoles } from '#contract/access-roles.ts';
import { getOwnFields, listCustomFields } from '#contract/custom-fields.ts';
import { listJobTitles } from '#contract/job-titles.ts';
import { searchLocations } from '#contract/locations.ts';
import { listPeople } from '#contract/people.ts';
import { listUnits } from '#contract/units.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const directoryPages: PageEntry[] = [
  { path: paths.people, guard: listPeople, load: () => import('./PeoplePage.tsx') },
  { path: paths.units, guard: listUnits, load: () => import('./units/UnitsPage.tsx') },
  {
    path: paths.locations,
    guard: searchLocations,
    load: () => import('./locations/LocationsPage.tsx'),
  },
  { path: paths.jobTitles, guard: listJobTitles, load: () => import('./titles/JobTitlesPage.tsx') },
  {
    path: paths.customFields,
    guard: listCustomFields,
    load: () => import('./fields/CustomFieldsPage.tsx'),
  },
  {
    path: paths.otherDetails,
    guard: getOwnFields,
    load: () => import('./fields/OtherDetailsPage.tsx'),
  },
  {
    path: paths.accessRoles,
    guard: listAccessRoles,
    load: () => import('./roles/AccessRolesPage.tsx'),
  },
];
