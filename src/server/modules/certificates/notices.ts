import type { NotificationKind } from '#platform/module.ts';

export const certificateIssued: NotificationKind<{ title: string; variant: '' | 'replacement' }> = {
  key: 'certificateIssued',
  mail: 'immediate',
};

export const certificateRevoked: NotificationKind<{ title: string; quote: string }> = {
  key: 'certificateRevoked',
  mail: 'immediate',
  isMandatory: true,
};
