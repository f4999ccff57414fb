// Who visits which page.
import { personas } from '#contract/installation.ts';
import { paths } from '#rules/paths.ts';
import { pages } from '#web/app/pages.ts';

/** The server refuses these to all but the card's own editors and reviewers, or its assigners, which no guard can tell. */
const isForEditors = (path) =>
  path.startsWith(paths.givenAssignments()) ||
  path.startsWith('/channel/:slug/edit') ||
  /^\/(insights|pathways|journeys)\/.*\/(results|evaluation|viewSubmissions|registeredusers|edit|edit\/:tab)$/.test(
    path,
  );

/** These open only for the people whom they concern. */
const privatePages = [
  paths.mentorship(':id'),
  paths.plan(':roleId', ':planId?'),
  paths.checkin(':conversationId'),
];

function usualVisitor(path) {
  if (path === paths.organisations) return 'founder';
  if (isForEditors(path) || path === paths.skillTags) return 'admin';
  if (path === paths.newRole(':baseRoleId?')) return 'admin';
  if (path.startsWith(paths.loaderTesting)) return 'admin';
  if (path.startsWith(paths.sourcing)) return 'admin';
  if (/^\/analytics\/(assignment|insights)/.test(path)) return 'manager';
  if (path.startsWith(paths.analytics(''))) return 'admin';
  if (path.startsWith(paths.reports)) return 'admin';
  if (path.endsWith('job-vacancy/:slug/manage')) return 'manager';
  if (path === paths.allProjects || path.endsWith('project/:slug/manage')) return 'admin';
  if (path === paths.skillReview(':personId')) return 'manager';
  if (/^\/(admin|configure|manage-block-users|content\/moderation)|\/edit$/.test(path))
    return 'admin';
  return /^\/(manager|teams|assignments|approvals)/.test(path) ? 'manager' : 'learner';
}

/** Each visitor, with the pages that are usually theirs, or with all that anyone may try. */
export const routes = ({ isForEveryone = false } = {}) =>
  // Nobody in the sample is a super admin, so the founder has an installation of their own.
  ['visitor', ...personas, 'founder']
    .map((who) => ({
      who,
      stops: pages.filter(({ path, guard }) => {
        if (guard === 'public' || who === 'visitor') return guard === 'public' && who === 'visitor';
        if (privatePages.includes(path)) return who === 'learner';
        return (
          (isForEveryone && who !== 'founder' && !isForEditors(path)) || usualVisitor(path) === who
        );
      }),
    }))
    .filter(({ stops }) => stops.length > 0);
