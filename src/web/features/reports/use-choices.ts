import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listReportChoices } from '#contract/reports.ts';
import { itemFields } from '#rules/reports.ts';
import { queryOf } from '#web/lib/queries.ts';

export const asItemField = (key: string) => itemFields.find((field) => field === key) ?? 'person';

/** The names of a filter's items. A report stores only their ids, since a reader may not know of them all. */
export function useChosenItems(field: string, ids: number[]) {
  const { t } = useTranslation();
  const { data, isFetching } = useQuery({
    ...queryOf(listReportChoices, { field: asItemField(field), ids: ids.join() }),
    enabled: ids.length > 0,
    placeholderData: keepPreviousData,
  });
  const missing = isFetching ? '…' : t('reports.closedItem');
  return ids.map((id) => data?.items.find((item) => item.id === id) ?? { id, name: missing });
}
