import type { Condition, GroupRule } from '#contract/group-rules.ts';
import type { Group } from '#contract/groups.ts';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

/** A condition as its row holds it: with names for its ids, and possibly unfinished. A text value is its own id. */
export interface ConditionDraft {
  key: number;
  field: Condition['field'];
  customFieldId: number;
  isNegated: boolean;
  chosen: Pickable[];
  from: string;
  to: string;
  days: number | string;
}

export interface RuleDraft {
  match: GroupRule['match'];
  conditions: ConditionDraft[];
}

export function blankCondition(key: number): ConditionDraft {
  return {
    key,
    field: 'unit',
    customFieldId: 0,
    isNegated: false,
    chosen: [],
    from: '',
    to: '',
    days: 90,
  };
}

export function draftOf(group: Group | undefined): RuleDraft {
  if (!group?.rule) return { match: 'all', conditions: [blankCondition(0)] };
  const conditions = group.rule.conditions.map((condition, key): ConditionDraft => {
    const draft = { ...blankCondition(key), ...condition, from: '', to: '' };
    if ('ids' in condition)
      return {
        ...draft,
        chosen: group.ruleNames.filter(
          ({ field, id }) => field === condition.field && condition.ids.includes(id),
        ),
      };
    if ('values' in condition)
      return { ...draft, chosen: condition.values.map((name) => ({ id: name, name })) };
    return condition.field === 'hireDate'
      ? { ...draft, from: condition.from ?? '', to: condition.to ?? '' }
      : draft;
  });
  return { match: group.rule.match, conditions };
}

export function conditionOf({
  field,
  isNegated,
  customFieldId,
  chosen,
  from,
  to,
  days,
}: ConditionDraft): Condition {
  const values = chosen.map(({ name }) => name);
  switch (field) {
    case 'jobTitle':
      return { field, isNegated, values };
    case 'custom':
      return { field, isNegated, customFieldId, values };
    case 'hireDate':
      return { field, isNegated, from: from || null, to: to || null };
    case 'recentHire':
      return { field, isNegated, days: Number(days) };
    default:
      return { field, isNegated, ids: chosen.map(({ id }) => Number(id)) };
  }
}

export const ruleOf = ({ match, conditions }: RuleDraft): GroupRule => ({
  match,
  conditions: conditions.map(conditionOf),
});
