import { z } from 'zod';
import { idParam, named, nothing } from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

const goal = named.extend({ level, heldLevel: z.int() });
export type Goal = z.output<typeof goal>;

export const listGoals = endpoint({
  name: 'listGoals',
  summary: 'The skills that one wants to learn, those still to reach first',
  method: 'GET',
  path: '/api/v1/me/learning-goals',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: z.object({ items: z.array(goal) }),
});

const changing = {
  path: '/api/v1/me/learning-goals/{skillId}',
  access: ['ADD_SKILLS'],
  feature: 'core',
  output: nothing,
} as const;

export const setGoal = endpoint({
  ...changing,
  name: 'setGoal',
  summary: 'Say what level one wants to reach in a skill',
  method: 'PUT',
  input: z.object({ skillId: idParam, level }),
});

export const removeGoal = endpoint({
  ...changing,
  name: 'removeGoal',
  summary: 'Drop a learning goal',
  method: 'DELETE',
  input: z.object({ skillId: idParam }),
});
