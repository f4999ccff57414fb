import { Badge, Button, Card, Group, Stack, Text } from '@mantine/core';
import { IconPackageImport } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listScormImports, type ScormImport } from '#contract/scorm.ts';
import { paths } from '#rules/paths.ts';
import { useDates } from '#web/lib/format.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { ImportState, isUnderWay } from './ImportState.tsx';
import { ZipDrop } from './ZipDrop.tsx';

export default function ImportPage() {
  const { t } = useTranslation();
  const list = useList(
    listScormImports,
    {},
    { followsWhile: ({ items }) => items.some((each) => isUnderWay(each)) },
  );
  return (
    <Page
      title={t('scorm.import.title')}
      description={t('scorm.import.text')}
      back={{ to: paths.library, label: t('nav.library') }}
      isNarrow
    >
      <ZipDrop createsCards hint={t('scorm.import.dropMany')} onImport={() => void refreshAll()} />
      <Section title={t('scorm.import.recent')}>
        <List
          list={list}
          empty={{
            icon: IconPackageImport,
            title: t('scorm.import.none'),
            text: t('scorm.import.noneText'),
          }}
        >
          {(imports) => (
            <Stack gap="sm">
              {imports.map((each) => (
                <ImportRow key={each.id} of={each} />
              ))}
            </Stack>
          )}
        </List>
      </Section>
    </Page>
  );
}

function ImportRow({ of }: { of: ScormImport }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { name, createdAt, state, card } = of;
  return (
    <Card component="article" aria-label={name}>
      <Group justify="space-between" align="flex-start" mb="sm">
        <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Text fw={650} dir="auto">
            {name}
          </Text>
          <Text size="xs" c="dimmed">
            {dateTime(createdAt)}
          </Text>
        </div>
        {state === 'failed' && <Badge color="red">{t('scorm.import.failed')}</Badge>}
        {card && (
          <Button component={Link} to={paths.editCard(card)} variant="default" size="xs">
            {t('scorm.import.openDraft')}
          </Button>
        )}
      </Group>
      <ImportState of={of} />
    </Card>
  );
}
