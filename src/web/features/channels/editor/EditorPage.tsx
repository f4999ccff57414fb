import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { getChannel } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Details } from './Details.tsx';
import { LayoutEditor } from './LayoutEditor.tsx';
import { Tuning } from './Tuning.tsx';
import { WidgetsEditor } from './WidgetsEditor.tsx';

const parts = [
  { name: 'details', page: 'edit', Part: Details },
  { name: 'tuning', page: 'edit/tuning', Part: Tuning },
  { name: 'layout', page: 'edit/content-layout', Part: LayoutEditor },
  { name: 'widgets', page: 'edit/widgets', Part: WidgetsEditor },
] as const;

export default function EditorPage() {
  const { t } = useTranslation();
  const { slug = '', part } = useParams();
  const query = useQuery(queryOf(getChannel, { id: slug }));
  const shown = parts.find(({ page }) => page === (part ? `edit/${part}` : 'edit'));
  return (
    <Loaded query={query} isPage>
      {(channel) =>
        shown && channel.actions.includes('manage') ? (
          <Page
            isNarrow
            title={t('channels.editor.title')}
            description={t(`channels.editor.${shown.name}.text`)}
            back={{ to: paths.channel(channel), label: channel.name }}
          >
            <Stack>
              <LinkTabs
                scrolls
                label={t('channels.editor.title')}
                tabs={parts.map(({ name, page }) => ({
                  to: paths.channel({ slug }, page),
                  label: t(`channels.editor.${name}.name`),
                }))}
              />
              <shown.Part key={channel.id} channel={channel} />
            </Stack>
          </Page>
        ) : (
          <Navigate to={paths.channel(channel)} replace />
        )
      }
    </Loaded>
  );
}
