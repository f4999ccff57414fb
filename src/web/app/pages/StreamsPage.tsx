import { Button, Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { createCard } from '#contract/authoring.ts';
import { paths } from '#rules/paths.ts';
import { LibraryTabs } from '#web/features/content/LibraryTabs.tsx';
import { Streams } from '#web/features/live/Streams.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';

export default function StreamsPage() {
  const { t } = useTranslation();
  const create = useCanUse()(createCard) && (
    <Button component={Link} to={paths.newStream} leftSection={<IconPlus size={16} aria-hidden />}>
      {t('live.list.create')}
    </Button>
  );

  return (
    <Page title={t('live.list.title')} description={t('live.list.text')} actions={create}>
      <Stack>
        <LibraryTabs />
        <Streams />
      </Stack>
    </Page>
  );
}
