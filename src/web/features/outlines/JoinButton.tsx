import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { startCard } from '#contract/learning.ts';
import type { Plan } from '#contract/outlines.ts';
import { useAction } from '#web/lib/queries.ts';

/** There is no step whose opening would start it: it was all done elsewhere, or the next week has yet to come. */
export const needsJoining = ({ root, resumeId, mayTake }: Plan) =>
  mayTake &&
  root.state !== 'completed' &&
  !root.gated &&
  (root.isMet || (!resumeId && root.state === 'not_started' && root.required > 0));

export function JoinButton({ plan: { root } }: { plan: Plan }) {
  const { t } = useTranslation();
  const start = useAction(startCard);
  return (
    <Button loading={start.isPending} onClick={() => start.mutate({ id: root.id })}>
      {t(root.isMet ? 'outlines.claim' : 'outlines.join')}
    </Button>
  );
}
