import {
  applyToOpportunity,
  decideRelease,
  getOwnApplication,
  listReleases,
  moveApplication,
} from '#contract/applications.ts';
import { createProject, getProject } from '#contract/projects.ts';

let posted = 0;

export async function postProject(owner, fields = {}) {
  const { id } = await owner.call(createProject, {
    title: `Project ${(posted += 1)}`,
    description: 'Some work.',
    status: 'published',
    ...fields,
  });
  return owner.call(getProject, { id });
}

export const apply = (person, { id }, fields = {}) =>
  person.call(applyToOpportunity, { opportunityId: id, ...fields });

export const ownApplication = (person, { id }) =>
  person.call(getOwnApplication, { opportunityId: id });

export const stateIn = async (person, opportunity) =>
  (await ownApplication(person, opportunity)).application?.state;

export const move = (actor, { id }, to, said = {}) =>
  actor.call(moveApplication, { id, to, ...said });

export const releaseFor = async (manager, { id }) =>
  (await manager.call(listReleases)).items.find(({ opportunity }) => opportunity.id === id);

export const decide = async (manager, opportunity, action, said = {}) =>
  manager.call(decideRelease, { id: (await releaseFor(manager, opportunity)).id, action, ...said });

/** What is in someone's inbox about one opportunity, oldest first, with its title as `X`. */
export const newsOf = async (person, { title }) =>
  (await person.inbox())
    .filter((message) => message.includes(`“${title}”`))
    .map((message) => message.replace(`“${title}”`, 'X'))
    .toReversed();
