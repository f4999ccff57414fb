import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listAudiencePeople } from '#contract/authoring.ts';
import { call } from '#web/lib/api.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

interface Props {
  label: string;
  description?: string;
  error: ReactNode;
  chosen: Pickable<number>[];
  onChange: (people: Pickable<number>[]) => void;
}

/** The people whom an author names on a card: its audience, approvers, reviewers or instructors. */
export function PeoplePicker(props: Props) {
  const { t } = useTranslation();
  return (
    <MultiPicker<Pickable<number> & { jobTitle: string | null }>
      {...props}
      name={listAudiencePeople.name}
      placeholder={t('groups.searchPeople')}
      search={(q) => call(listAudiencePeople, { q })}
      detail={({ jobTitle }) => jobTitle}
    />
  );
}
