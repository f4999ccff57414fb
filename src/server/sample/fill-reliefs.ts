import { selectOwed } from '#modules/assignments/api.ts';
import { completeCard } from '#modules/learning/api.ts';
import { loadActor } from '#modules/people/api.ts';
import { askRelief, grantRelief } from '#modules/reliefs/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { addDays, laterOf } from '#rules/days.ts';
import { dayIn, daysAgo, type Sample, type SampleEvent } from './sample.ts';

/** In the manager persona's team: a waiting request, an extension, an exemption, and certificates near their end. */
export function fillReliefs(ctx: Context, { people }: Sample): SampleEvent[] {
  const persona = (name: string) => found(people.find((person) => person.persona === name));
  const manager = persona('manager');
  const teamIds = people
    .filter(
      (one) => one.managerId === manager.employeeId && !one.persona && one.status === 'active',
    )
    .map(({ id }) => id);
  const as = async (id: number, days: number) =>
    daysAgo(asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id), days);

  async function relieve() {
    const owed = await selectOwed(ctx)
      .innerJoin('assignments as assignment', 'assignment.id', 'duty.assignmentId')
      .distinctOn('duty.personId')
      .select(['duty.personId', 'duty.cardId', 'duty.dueDate'])
      .where('duty.personId', 'in', teamIds)
      .where('duty.dueDate', 'is not', null)
      .where('assignment.schedule', 'is', null)
      .orderBy('duty.personId')
      .orderBy('duty.dueDate', 'desc')
      .execute();
    const terms = (index: number) => {
      const { dueDate, ...duty } = found(owed[index]);
      return { ...duty, untilDay: addDays(laterOf(dueDate ?? '', dayIn(ctx, 0)), 14) };
    };

    await askRelief(await as(terms(0).personId, 0.5), {
      ...terms(0),
      kind: 'extension',
      reason: 'I am on the tariff migration until it goes live. Two more weeks would do it.',
    });
    await grantRelief(await as(manager.id, 0.5), {
      ...terms(1),
      kind: 'extension',
      reason: 'Covering for a colleague this month.',
    });
    await grantRelief(await as(persona('admin').id, 0.5), {
      ...terms(2),
      kind: 'exemption',
      untilDay: dayIn(ctx, 120),
      reason: 'On secondment to the grid operator, whose own training applies.',
    });
  }

  async function takeBriefing(personId: number, days: number) {
    const { id } = await ctx.db
      .selectFrom('cards')
      .select('id')
      .where('title', '=', 'Site visit safety briefing')
      .executeTakeFirstOrThrow();
    await completeCard(await as(personId, days), id);
  }

  return [
    { daysAgo: 82, happen: () => takeBriefing(found(teamIds.at(-1)), 82) },
    { daysAgo: 0.5, happen: relieve },
  ];
}
