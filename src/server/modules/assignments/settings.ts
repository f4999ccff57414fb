import { text } from '#contract/common.ts';
import { choicesSetting, flag, readSetting, textSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { priorities, type Priority } from '#rules/assignments.ts';

const visiblePriorities: Setting<Priority[]> = {
  ...choicesSetting('visiblePriorities', 'assignments', priorities, [...priorities]),
  async onChange(ctx) {
    if ((await readSetting(ctx, visiblePriorities)).length === 0)
      throw invalidField(visiblePriorities.key, 'onePriorityVisible');
  },
};

const labelOf = (priority: Priority) => textSetting(`${priority}Label`, 'assignments', text(30));

export const assignmentSettings = [
  flag('isAssigningEnabled', 'assignments', true),
  flag('isRecurringAssignmentEnabled', 'recurringAssignments', true, 'assignments'),
  visiblePriorities,
  ...priorities.map(labelOf),
];

/** Highest first. An empty label stands for the usual word, in the reader's language. */
export async function describePriorities(ctx: Context) {
  const visible = await readSetting(ctx, visiblePriorities);
  const described = [];
  for (const key of priorities) {
    const label = await readSetting(ctx, labelOf(key));
    described.push({ key, label, isVisible: visible.includes(key) });
  }
  return described;
}

/** A request that names none gets the highest that is visible, so hiding one breaks no program that never chose. */
export async function checkPriority(ctx: Context, asked: Priority | undefined): Promise<Priority> {
  const visible = await readSetting(ctx, visiblePriorities);
  const priority = priorities.find((one) => visible.includes(one) && one === (asked ?? one));
  if (!priority) throw invalidField('priority', 'priorityHidden');
  return priority;
}
