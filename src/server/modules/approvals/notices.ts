import type { NotificationKind } from '#platform/module.ts';
import type { RequestKind } from '#rules/approvals.ts';

type Said = { name: string; title: string; quote: string };

export const quoteLength = 300;

export const approvalAsked: NotificationKind<Said & { variant: RequestKind; untilDay: string }> = {
  key: 'approvalAsked',
  mail: 'immediate',
};

export const approvalDecided: NotificationKind<
  Said & { variant: `${RequestKind}_${'approved' | 'declined'}` }
> = { key: 'approvalDecided', mail: 'immediate' };
