import { IconLanguage } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { followLanguage, rememberLanguage } from '#web/lib/language.ts';
import { useSession } from '#web/lib/session.ts';
import { LanguageSelect } from './LanguageSelect.tsx';

/** For the pages that come before signing in. The browser remembers the choice. */
export function VisitorLanguage() {
  const { t, i18n } = useTranslation();
  const session = useSession();
  const offered = session.organisation?.languages ?? [];
  if (session.user || offered.length < 2) return null;
  return (
    <LanguageSelect
      aria-label={t('languages.language')}
      size="xs"
      mx="auto"
      leftSection={<IconLanguage size={16} aria-hidden />}
      offered={offered}
      value={i18n.language}
      onChange={({ currentTarget }) => {
        rememberLanguage(currentTarget.value);
        void followLanguage(session);
      }}
    />
  );
}
