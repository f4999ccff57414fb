import { randomUUID } from 'node:crypto';
import { notify } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { paths } from '#rules/paths.ts';
import { accountChanged } from './notices.ts';

export const tellOwner = (
  ctx: Context,
  personId: number,
  variant: 'password' | 'mfaAdded' | 'mfaRemoved',
) =>
  notify(ctx, accountChanged, {
    key: randomUUID(),
    to: [personId],
    includesActor: true,
    params: { variant },
    path: paths.security,
  });
