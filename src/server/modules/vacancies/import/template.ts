import { writeCsv } from '#platform/tabular/write-csv.ts';
import { vacancyColumns, type VacancyColumn } from '#rules/vacancy-import.ts';

/** It names nothing that an organisation might lack, so it imports as it is. */
const example: Partial<Record<VacancyColumn, string>> = {
  reference: 'REQ-0001',
  title: 'Data analyst',
  description: 'Turn our sales figures into reports that people act on.',
  positions: '1',
  workplace_model: 'hybrid',
  job_type: 'permanent',
  schedule: 'full time',
  status: 'draft',
};

export async function writeTemplate() {
  const row = vacancyColumns.map((column) => example[column] ?? '');
  return { fileName: 'vacancies.csv', content: writeCsv(vacancyColumns, [[row]]) };
}
