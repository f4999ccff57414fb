import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';

/** The first step from an empty list of cards. */
export function BrowseLibrary() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to={paths.library}>
      {t('learning.browse')}
    </Button>
  );
}
