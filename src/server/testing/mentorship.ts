import { getOwnMentorProfile, saveMentorProfile } from '#contract/mentors.ts';
import { acceptMentorship, requestMentorship } from '#contract/mentorships.ts';
import { declareSkill } from '#contract/skills.ts';

/** Makes someone a mentor, or replaces their profile. They declare and offer `levels`, which are by skill id. */
export async function offer(person, levels, fields = {}) {
  const skills = Object.keys(levels).map(Number);
  for (const skillId of skills)
    await person.call(declareSkill, { skillId, level: levels[skillId] });
  const { profile } = await person.call(getOwnMentorProfile);
  const usual = { description: 'Ask me.', capacity: 2, version: profile?.version };
  return { ...person, ...(await person.call(saveMentorProfile, { ...usual, skills, ...fields })) };
}

export const asking = (mentor, fields = {}) => ({
  mentorId: mentor.id,
  message: 'Please help.',
  ...fields,
});

/** Returns the id of a running mentorship. */
export async function pairUp(mentee, mentor, fields = {}) {
  const { id } = await mentee.call(requestMentorship, asking(mentor, fields));
  await mentor.call(acceptMentorship, { id });
  return id;
}
