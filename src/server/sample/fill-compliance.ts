import { loadActor } from '#modules/people/api.ts';
import { recordByHand } from '#modules/records/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

/** A register that reached the office late, so that the two readings of last week differ. */
export async function fillCompliance(ctx: Context, { people }: Sample): Promise<SampleEvent[]> {
  const adminId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })))('admin');
  const admin = asPerson({ ...ctx, actor: await loadActor(ctx, adminId) }, adminId);

  async function enterRegister() {
    const attendees = await ctx.db
      .selectFrom('duties')
      .innerJoin('cards', 'cards.id', 'cardId')
      .select(['personId', 'cardId'])
      .where('title', '=', 'Safe isolation, every time')
      .where('duties.status', '=', 'open')
      .orderBy('personId')
      .limit(5)
      .execute();
    for (const attendee of attendees)
      await recordByHand(daysAgo(admin, 2), {
        ...attendee,
        completedOn: dayIn(ctx, -12),
        score: null,
        creditMinutes: null,
        expiresOn: null,
        reason: 'Taken at the depot’s toolbox talk. The signed register reached us late.',
      });
  }
  return [{ daysAgo: 2, happen: enterRegister }];
}
