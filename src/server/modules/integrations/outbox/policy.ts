import { can, type Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { overseerOf } from '#rules/opportunities.ts';

/** Applications are private, so only someone who may read them all can choose where they go, or read a message about one. */
export function checkMayRead(ctx: Context, events: readonly string[]): void {
  const overseesAll = Object.values(overseerOf).every((permission) => can(ctx, permission));
  if (!overseesAll && events.some((event) => event.startsWith('application.')))
    throw new Problem('applicationsArePrivate');
}
