import { useTranslation } from 'react-i18next';
import { listCareerChoices, type ChoiceList } from '#contract/opportunities.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable, PickerProps } from '#web/ui/SearchPicker.tsx';

type Named = Pickable<number>;

interface Props extends Omit<PickerProps<Named>, 'chosenIds' | 'onPick'> {
  list: ChoiceList;
  /** Picking one replaces the one before. */
  isSingle?: boolean;
  value?: Named[];
  onChange: (chosen: Named[]) => void;
}

/** Owners, roles, locations, units and the like, by name. It takes a form's `getInputProps`. */
export function ChoicesPicker({ list, isSingle, value = [], onChange, ...props }: Props) {
  const { t } = useTranslation();
  return (
    <MultiPicker
      label={props.label}
      description={props.description}
      error={props.error}
      data-autofocus={props['data-autofocus']}
      name={`${listCareerChoices.name} ${list}`}
      placeholder={t('opportunity.searchByName')}
      search={(q) => call(listCareerChoices, { list, q })}
      detail={({ detail }) => detail}
      chosen={value}
      onChange={(chosen) => onChange(isSingle ? chosen.slice(-1) : chosen)}
    />
  );
}
