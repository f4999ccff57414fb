// Administrators see the subjects of all mail. So a message names nobody, a notice's detail names only the
// other person, and nothing that the two write is quoted.
import { forEitherSide } from '#contract/mentors.ts';
import { notify } from '#modules/notifications/api.ts';
import { findNames } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { Side } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';

export interface Pair {
  id: number;
  mentorId: number;
  menteeId: number;
}

type News = 'accepted' | 'declined' | 'withdrawn' | 'lapsed' | 'left' | 'ended' | 'feedback';

export const mentorshipRequested: NotificationKind<{ name: string }> = {
  key: 'mentorshipRequested',
  mail: 'immediate',
  access: ['CAN_BE_A_MENTOR'],
  feature: 'mentorship',
};

export const mentorshipChanged: NotificationKind<{ variant: News; name: string }> = {
  ...forEitherSide,
  key: 'mentorshipChanged',
  mail: 'immediate',
};

export const mentorshipMeeting: NotificationKind<{
  variant: 'planned' | 'changed' | 'cancelled';
  name: string;
  when: string;
}> = { ...forEitherSide, key: 'mentorshipMeeting', mail: 'immediate' };

export const mentorshipAddition: NotificationKind<{ variant: 'goal' | 'note'; name: string }> = {
  ...forEitherSide,
  key: 'mentorshipAddition',
  mail: 'daily',
};

export const otherSide = (side: Side): Side => (side === 'mentor' ? 'mentee' : 'mentor');

/** The parts of a notice for one side that every kind shares. */
export async function addressTo(ctx: Context, pair: Pair, side: Side) {
  const partnerId = pair[`${otherSide(side)}Id`];
  return {
    to: [pair[`${side}Id`]],
    path: paths.mentorship(pair.id),
    name: (await findNames(ctx, [partnerId])).get(partnerId) ?? '',
  };
}

export async function tell(ctx: Context, pair: Pair, side: Side, variant: News): Promise<void> {
  const { name, ...address } = await addressTo(ctx, pair, side);
  const key = `${pair.id} ${variant} ${side}`;
  await notify(ctx, mentorshipChanged, { ...address, key, params: { variant, name } });
}

/** The other person hears of at most one goal and one note a day. */
export async function tellOfAddition(
  ctx: Context,
  pair: Pair & { side: Side },
  variant: 'goal' | 'note',
): Promise<void> {
  const { name, ...address } = await addressTo(ctx, pair, otherSide(pair.side));
  const key = `${pair.id} ${variant} ${pair.side} ${ctx.clock.now().toISOString().slice(0, 10)}`;
  await notify(ctx, mentorshipAddition, { ...address, key, params: { variant, name } });
}
