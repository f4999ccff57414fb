import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listBillablePeople } from '#contract/billing.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

interface Props {
  label: string;
  error: ReactNode;
  chosen: Pickable<number>[];
  onChange: (people: Pickable<number>[]) => void;
}

export function PeoplePicker(props: Props) {
  const { t } = useTranslation();
  return (
    <MultiPicker<Pickable<number> & { jobTitle: string | null }>
      {...props}
      name={listBillablePeople.name}
      placeholder={t('wallet.search')}
      search={(q) => call(listBillablePeople, { q })}
      detail={({ jobTitle }) => jobTitle}
    />
  );
}
