import { useTranslation } from 'react-i18next';
import { listGroupChoices } from '#contract/appearance.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

interface Props {
  label: string;
  description: string;
  chosen: Pickable<number>[];
  onChange: (groups: Pickable<number>[]) => void;
}

export function GroupChoices(props: Props) {
  const { t } = useTranslation();
  return (
    <MultiPicker<Pickable<number> & { membersCount: number }>
      {...props}
      name={listGroupChoices.name}
      placeholder={t('settings.searchGroups')}
      search={(q) => call(listGroupChoices, { q })}
      detail={({ membersCount }) => t('settings.groupSize', { count: membersCount })}
    />
  );
}
