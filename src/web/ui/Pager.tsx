import { Pagination, type PaginationProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';

/** Page numbers, with names for screen readers. */
export function Pager(props: PaginationProps) {
  const { t } = useTranslation();
  const labels = { next: t('list.next'), previous: t('list.previous'), first: '', last: '' };
  return (
    <Pagination
      hideWithOnePage
      size="sm"
      getControlProps={(control) => ({ 'aria-label': labels[control] })}
      getItemProps={(number) => ({ 'aria-label': t('list.page', { number }) })}
      {...props}
    />
  );
}
