import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { Page } from '#web/ui/Page.tsx';
import { Queue } from './Queue.tsx';

export default function QueuePage() {
  const { t } = useTranslation();
  return (
    <Page
      title={t('channels.queue.title')}
      description={t('channels.queue.text')}
      back={{ to: paths.channels('curating'), label: t('channels.title') }}
    >
      <Queue />
    </Page>
  );
}
