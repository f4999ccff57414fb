import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listManagedSkills, type ManagedSkill } from '#contract/taxonomy-editing.ts';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { useSources } from '../sources.tsx';

interface Props {
  /** The skill that is being edited, which is not offered. */
  ownId?: number;
  label: string;
  description?: string;
  error?: ReactNode;
  chosen: Pickable<number>[];
  onChange: (chosen: Pickable<number>[]) => void;
}

/** Shows each skill's source, since two libraries can have skills of one name. */
export function SkillsPicker({ ownId, ...picker }: Props) {
  const { t } = useTranslation();
  const { nameOf } = useSources();
  return (
    <MultiPicker<ManagedSkill>
      {...picker}
      name={`${listManagedSkills.name} ${ownId}`}
      placeholder={t('skills.search')}
      search={async (q) => ({
        items: (await call(listManagedSkills, { q })).items.filter(({ id }) => id !== ownId),
      })}
      detail={({ category, source }) => joinFacts([category, nameOf(source)])}
    />
  );
}
