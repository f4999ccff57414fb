import { useTranslation } from 'react-i18next';
import { listSkills } from '#contract/skills.ts';
import { call } from '#web/lib/api.ts';
import { SearchPicker, type PickerProps } from '#web/ui/SearchPicker.tsx';

export function SkillPicker(props: PickerProps<{ id: number; name: string }>) {
  const { t } = useTranslation();
  return (
    <SearchPicker
      {...props}
      name={listSkills.name}
      placeholder={t('skills.search')}
      search={(q) => call(listSkills, { q })}
      detail={({ category }) => category}
    />
  );
}
