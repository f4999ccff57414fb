import { useTranslation } from 'react-i18next';
import { updatePreferences } from '#contract/people.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { LanguageSelect } from '#web/ui/LanguageSelect.tsx';

export function OwnLanguageSelect() {
  const { t } = useTranslation();
  const { user, organisation } = useSignedIn();
  const save = useAction(updatePreferences, () => confirmDone(t('common.saved')));
  return (
    <LanguageSelect
      label={t('settings.orgLanguage.label')}
      noneLabel={t('notifications.organisationLanguage')}
      offered={organisation.languages}
      value={(save.isPending ? save.variables.language : user.language) ?? ''}
      onChange={({ currentTarget }) =>
        save.mutate({
          language: organisation.languages.find((tag) => tag === currentTarget.value) ?? null,
        })
      }
    />
  );
}
