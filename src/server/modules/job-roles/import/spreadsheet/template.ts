import { listLevels } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { writeXlsx } from '#platform/tabular/write-xlsx.ts';

const sheet = (name: string, columns: string[], rows: string[][]) => ({
  name,
  columns: columns.map((column) => ({ name: column, width: column === 'Description' ? 44 : 24 })),
  batches: [rows],
});

/** A workbook in the plainest layout that is read, with examples at the organisation's own levels. */
export async function templateWorkbook(ctx: Context) {
  const names = (await listLevels(ctx)).map(({ name }) => name);
  const [lowest = '', highest = ''] = [names[0], names.at(-1)];
  return writeXlsx([
    sheet(
      'Skills',
      ['Skill', 'Description', 'Category', 'Synonyms', 'Related skills', 'Skill ID'],
      [
        [
          'Budgeting',
          'Plans and follows what a team spends.',
          'Finance > Planning',
          'Budget planning; Cost control',
          'Forecasting',
          '',
        ],
        [
          'Forecasting',
          'Estimates future figures from past ones.',
          'Finance > Planning',
          '',
          '',
          '',
        ],
      ],
    ),
    sheet(
      'Roles',
      ['Role', 'Skill', 'Level', 'Required', 'Job family', 'Description', 'Role ID'],
      [
        [
          'Financial planner',
          'Budgeting',
          highest,
          'Required',
          'Finance',
          'Keeps the yearly plan.',
          '',
        ],
        ['Financial planner', 'Forecasting', lowest, 'Optional', '', '', ''],
      ],
    ),
    sheet('People', ['Employee ID', 'Email', 'Skill', 'Level'], []),
  ]);
}
