import { vi } from 'vitest';
import { completeCard } from '#contract/learning.ts';
import { changePlan, createPlan, getDevelopmentPlan } from '#contract/plans.ts';
import { createJobRole, getManagedRole, updateJobRole } from '#contract/taxonomy-editing.ts';
import { newTeam } from './team.ts';

/**
 * A team, five skills, and two roles: Analyst needs SQL and Charts at 2, and Scientist needs SQL at 3 and Stats at 2.
 * Skills are written as in `SQL 2, Charts 1?`, where the question mark makes one optional.
 */
export async function newPlanning() {
  const team = await newTeam();
  const { org } = team;
  const names = ['SQL', 'Charts', 'Stats', 'Python', 'Speaking'];
  const ids = await org.skills(names);
  const skill = Object.fromEntries(names.map((name, index) => [name, ids[index]]));
  const listOf = (text) =>
    text.split(', ').map((one) => {
      const [name, level] = one.split(' ');
      return { id: skill[name], level: Number(level[0]), isRequired: !level.endsWith('?') };
    });
  const addRole = async (title, text) =>
    (await org.admin.call(createJobRole, { title, skills: listOf(text) })).id;
  const analyst = await addRole('Analyst', 'SQL 2, Charts 2');
  const scientist = await addRole('Scientist', 'SQL 3, Stats 2, Python 1?');

  return {
    ...team,
    skill,
    analyst,
    scientist,
    teach: (title, durationMinutes, text, more = {}) =>
      org.card({ title, durationMinutes, skills: listOf(text), ...more }),
    async require(id, text) {
      const role = await org.admin.call(getManagedRole, { id });
      await org.admin.call(updateJobRole, { ...role, skills: listOf(text) });
    },
    /** Lea's plan, drafted unless it says otherwise. */
    async plan(roleId, more = {}, owner = team.lea) {
      const { id } = await owner.call(createPlan, { roleId, isDrafted: true, ...more });
      return {
        id,
        read: (reader = owner) => reader.call(getDevelopmentPlan, { id }),
        change: (change) => owner.call(changePlan, { id, change: { roleId, ...change } }),
        refusal: (change, who = owner) =>
          who.refusal(changePlan, { id, change: { roleId, ...change } }),
      };
    },
    complete: (card) => team.lea.call(completeCard, { id: card.id }),
    /** Waits for someone's inbox to hold a message. */
    hear: (person, text) =>
      vi.waitUntil(async () => (await person.inbox()).some((one) => one.includes(text)), {
        timeout: 60_000,
      }),
  };
}

/** A step's phases, each as its status and its skills with their content. */
export const outlineOf = ({ phases }) =>
  phases.map(({ status, skills }) => [
    status,
    ...skills.map(({ skill, level, contents }) =>
      [`${skill.name} ${level}`, ...contents.map(({ card }) => card?.title)].join(': '),
    ),
  ]);

export const skillIn = ({ steps }, name, step = 0) =>
  steps[step].phases.flatMap(({ skills }) => skills).findLast(({ skill }) => skill.name === name);
