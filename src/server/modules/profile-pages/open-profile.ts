import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/profile-pages.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { readSetting, switchSetting } from '#modules/org/api.ts';
import { chooseSection, readerFor } from '#modules/profiles/api.ts';
import { isListed, maySeePeople, setListing } from '#modules/skill-directory/api.ts';
import type { UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { idIn } from '#rules/handles.ts';
import { isShownAtFirst, profileSections, type ProfileSection } from '#rules/profiles.ts';

export const profileShowUserContent = switchSetting('profileShowUserContent', 'people', true);

/** Whether the organisation lets the actor see a section of anyone's. */
async function isOffered(ctx: UserContext, key: ProfileSection): Promise<boolean> {
  if (key === 'skills') return maySeePeople(ctx);
  if (key === 'content') return readSetting(ctx, profileShowUserContent);
  if (key === 'groups' || key === 'channels') return isFeatureOpen(ctx, key);
  return key !== 'activity' || isFeatureOpen(ctx, 'social');
}

/** Every reading of a profile starts here, and goes on with `reader`. */
export async function openProfile(ctx: UserContext, { handle, view }: contract.ProfileAddress) {
  const id = idIn(handle);
  const person = found(
    await ctx.db
      .selectFrom('people as person')
      .leftJoin('profiles', 'profiles.personId', 'person.id')
      .select(['person.id', 'profiles.sections', isListed('person.id').as('isListed')])
      .where(id ? sql<boolean>`person.id = ${id}` : sql<boolean>`handle = ${handle}`)
      .where('status', '<>', 'left')
      .executeTakeFirst(),
  );
  const reader = readerFor(ctx, view);
  const isOwn = person.id === reader.actor.id;
  const chosen = { ...isShownAtFirst, ...person.sections, skills: person.isListed };

  /** Nothing, unless the reader may open it. */
  async function findSection(key: ProfileSection) {
    const isOn = await isOffered(ctx, key);
    const isShown = isOn && chosen[key];
    // People have their own skills even where there is no directory.
    const mayOpen = isShown || (isOwn && (isOn || key === 'skills'));
    return mayOpen ? { key, isShown, mayChange: isOwn && isOn } : undefined;
  }
  return { personId: person.id, reader, findSection };
}

export async function findSections({ findSection }: Awaited<ReturnType<typeof openProfile>>) {
  const sections = [];
  for (const key of profileSections) sections.push(await findSection(key));
  return sections.filter((section) => section !== undefined);
}

export async function openSection(
  ctx: UserContext,
  address: contract.ProfileAddress,
  key: ProfileSection,
) {
  const { findSection, ...profile } = await openProfile(ctx, address);
  if (!(await findSection(key))) throw new Problem('profileSectionHidden');
  return profile;
}

export function setProfileSection(
  ctx: UserContext,
  { key, isShown }: CheckedInput<typeof contract.setProfileSection>,
): Promise<void> {
  return key === 'skills'
    ? setListing(ctx, { isListed: isShown })
    : chooseSection(ctx, key, isShown);
}
