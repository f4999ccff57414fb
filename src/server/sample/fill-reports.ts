import { reportTemplates } from '#contract/reports-templates.ts';
import { loadActor } from '#modules/people/api.ts';
import { createReport, scheduleReport, shareReport } from '#modules/reports/api.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { Sample } from './sample.ts';

/** A board pack, and one report that gives the administrator, the manager and the group leader each their own people. */
export async function fillReports(now: Context, { people }: Sample): Promise<void> {
  const idOf = (wanted: string) => found(people.find(({ persona }) => persona === wanted)).id;
  const adminId = idOf('admin');
  const ctx = {
    ...now,
    isSilent: true,
    actor: { ...(await loadActor(now, adminId)), id: adminId },
  };
  const save = (name: string, description: string, template: keyof typeof reportTemplates) =>
    createReport(ctx, { name, description, definition: reportTemplates[template] });

  const hours = await save(
    'Board pack: learning by month',
    'Completions and hours over the last 12 months.',
    'completionsByMonth',
  );
  await scheduleReport(ctx, {
    id: hours.id,
    version: 1,
    schedule: {
      frequency: 'quarterly',
      weekday: 1,
      dayOfMonth: 3,
      time: '08:00',
      timeZone: 'Europe/London',
      format: 'xlsx',
      isForReaders: false,
    },
  });
  await save(
    'Board pack: mandatory training',
    'How far each department is with what it must do.',
    'mandatoryByUnit',
  );
  const { id } = await save('Who is overdue', 'For the weekly team meeting.', 'overdue');
  await shareReport(ctx, {
    id,
    version: 1,
    personIds: ['manager', 'leader'].map(idOf),
    groupIds: [],
  });
}
