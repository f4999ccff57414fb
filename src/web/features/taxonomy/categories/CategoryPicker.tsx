import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listManagedCategories, type ManagedCategory } from '#contract/taxonomy-editing.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export function CategoryPicker(props: {
  label: string;
  description?: string;
  error?: ReactNode;
  chosen: Pickable<number>[];
  onChange: (chosen: Pickable<number>[]) => void;
}) {
  const { t } = useTranslation();
  return (
    <MultiPicker<ManagedCategory>
      {...props}
      name={listManagedCategories.name}
      placeholder={t('taxonomy.categoryList.search')}
      search={(q) => call(listManagedCategories, { q })}
      detail={({ parent }) => parent?.name ?? null}
    />
  );
}
