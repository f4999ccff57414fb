import { useTranslation } from 'react-i18next';
import type { VacancyImportOptions, VacancyImportReport } from '#contract/vacancy-import.ts';
import { dateOrders } from '#rules/people.ts';
import { vacancyColumns, vacancyUses } from '#rules/vacancy-import.ts';
import { ColumnMapping, ImportFailure } from '#web/entities/import-file/ColumnMapping.tsx';

interface Props {
  options: VacancyImportOptions;
  report: VacancyImportReport;
  onChange: (options: VacancyImportOptions) => void;
  onEncoding: (encoding: string) => void;
}

export function ImportColumns({ options, report, onChange, onEncoding }: Props) {
  const { t } = useTranslation();
  const uses = options.uses ?? report.uses;
  const data = [
    { value: 'ignore', label: t('imports.ignore') },
    ...vacancyColumns.map((value) => ({ value, label: t(`vacancies.import.columns.${value}`) })),
  ];
  return (
    <>
      <ImportFailure
        failure={report.failure}
        dateOrder={{
          value: options.dateOrder,
          onChange: (value) =>
            onChange({ ...options, dateOrder: dateOrders.find((one) => one === value) ?? null }),
        }}
      />
      <ColumnMapping
        layout={report.layout}
        onEncoding={onEncoding}
        selectFor={(index) => ({
          data,
          value: uses[index],
          onChange({ currentTarget: { value } }) {
            const use = vacancyUses.find((one) => one === value) ?? 'ignore';
            onChange({ ...options, uses: uses.with(index, use) });
          },
        })}
      />
    </>
  );
}
