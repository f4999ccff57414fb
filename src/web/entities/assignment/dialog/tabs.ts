import { previewSchedule } from '#contract/assignments.ts';
import { listGroups } from '#contract/groups.ts';
import { mayRecur } from '#rules/assignments.ts';
import { useCanUse, useHasFeature, useSignedIn } from '#web/lib/session.ts';
import { useMayAssign } from '../use-may-assign.ts';
import type { Action, SentCard } from './draft.ts';

const tabs = ['people', 'groups', 'line', 'secondary', 'current', 'recurring'] as const;
export type Tab = (typeof tabs)[number];

export function useTabs(action: Action, card: SentCard): Tab[] {
  const { user, organisation } = useSignedIn();
  const canUse = useCanUse();
  const hasDashboard = useHasFeature()('assignments');
  const may = useMayAssign();
  const isAssigning = action === 'assign';
  const hasPeople = !isAssigning || may.toPeople;
  const isShown = {
    people: hasPeople,
    groups: isAssigning ? may.toGroups : canUse(listGroups),
    line: hasPeople && user.hasReporters,
    secondary: hasPeople && organisation.showsSecondaryManager && user.isSecondaryManager,
    current:
      user.isAdmin || (user.hasReporters && hasDashboard) || (isAssigning && user.isGroupLeader),
    recurring: isAssigning && canUse(previewSchedule) && mayRecur(card.cardType),
  };
  return tabs.filter((tab) => isShown[tab]);
}
