import type { NotificationKind } from '#platform/module.ts';

export const reliefChanged: NotificationKind<{
  variant: 'extended' | 'exempted' | 'exemptedUntil' | 'ended';
  name: string;
  title: string;
  quote: string;
  untilDay: string;
  dueZone: string;
}> = { key: 'reliefChanged', feature: 'assignments', mail: 'immediate' };
