import { assignCard, listAssignablePeople } from '#contract/assignments.ts';
import { listGroups } from '#contract/groups.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';

/** Whom the reader may assign to. */
export function useMayAssign() {
  const { user } = useSignedIn();
  const canUse = useCanUse();
  const administers = user.permissions.includes('MANAGE_ASSIGNMENTS');
  return {
    administers,
    toPeople: canUse(listAssignablePeople),
    toGroups: canUse(assignCard) && canUse(listGroups) && (administers || user.isGroupLeader),
  };
}
