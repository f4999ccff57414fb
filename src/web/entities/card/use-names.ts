import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

/** A draft holds only ids. This gives them their names: those that were saved, and those that have just been picked. */
export function useNames(saved: Pickable<number>[] | undefined) {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<Pickable<number>[]>([]);
  const known = [...(saved ?? []), ...picked];
  return {
    named: (ids: number[]) =>
      ids.map((id) => known.find((one) => one.id === id) ?? { id, name: t('common.loading') }),
    keep: (chosen: Pickable<number>[]) => {
      setPicked(chosen);
      return chosen.map(({ id }) => id);
    },
  };
}
