import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';

type Change = 'corrected' | 'voided' | 'added';

export const recordChanged: NotificationKind<{
  name: string;
  title: string;
  quote: string;
  variant: '' | 'voided' | 'added';
}> = { key: 'recordChanged', mail: 'immediate', isMandatory: true };

export async function tellOfChange(
  ctx: Context,
  change: Change,
  record: { id: number; personId: number; title: string; corrections: unknown[] },
  reason: string,
): Promise<void> {
  const variant = change === 'corrected' ? '' : change;
  await notify(ctx, recordChanged, {
    key: `${record.id} ${record.corrections.length}`,
    to: [record.personId],
    params: { name: await actorName(ctx), title: record.title, quote: reason, variant },
    path: `${paths.transcript}?record=${record.id}`,
  });
}
