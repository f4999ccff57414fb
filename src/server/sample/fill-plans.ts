import { loadActor } from '#modules/people/api.ts';
import * as plans from '#modules/plans/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { dayIn, daysAgo, type Sample, type SampleEvent } from './sample.ts';

/** The learner has a plan under way, which she shares with her manager. Her colleagues have drafts of their own. */
export function fillPlans(ctx: Context, { people }: Sample): SampleEvent[] {
  const idOf = (who: string) => found(people.find(({ persona }) => persona === who)).id;
  const [learner, manager] = [idOf('learner'), idOf('manager')];
  const as = async (id: number, days: number) =>
    daysAgo(asPerson({ ...ctx, actor: await loadActor(ctx, id) }, id), days);

  async function draft(personId: number, title: string, days: number) {
    const role = ctx.db.selectFrom('jobRoles').select('id').where('title', '=', title);
    const { id: roleId } = await role.executeTakeFirstOrThrow();
    return plans.createPlan(await as(personId, days), { roleId, via: [], isDrafted: true });
  }

  async function learnersPlan() {
    const { id } = await draft(learner, 'Senior Data Analyst', 9);
    await plans.startPlan(await as(learner, 9), { id });
    const { conversationId } = await plans.sharePlan(await as(learner, 9), {
      id,
      personId: manager,
    });
    await plans.setCheckinDay(await as(manager, 8), { id: conversationId, meetsOn: dayIn(ctx, 6) });
    for (const [author, kind, text, assigneeId] of [
      [learner, 'agenda', 'Which of these skills matters most for the team this spring?', null],
      [manager, 'agenda', 'Finding you a piece of work to lead', null],
      [manager, 'note', 'We agreed on two hours every Friday, kept free of meetings.', null],
      [manager, 'action', 'Ask for a slot at the next leadership review', manager],
      [learner, 'action', 'Finish the first phase', learner],
    ] as const)
      await plans.addCheckinItem(await as(author, 8), {
        id: conversationId,
        kind,
        text,
        assigneeId,
        dueOn: dayIn(ctx, 6),
      });
  }

  async function colleaguesPlans() {
    const analysts = people.filter(({ role, persona }) => !persona && role.endsWith('Analyst'));
    for (const { id } of analysts.slice(0, 5)) await draft(id, 'Data Scientist', 12);
  }

  return [
    { daysAgo: 12, happen: colleaguesPlans },
    { daysAgo: 9, happen: learnersPlan },
  ];
}
