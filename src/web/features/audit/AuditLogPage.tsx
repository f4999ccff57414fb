import { Button, Group, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconHistory } from '@tabler/icons-react';
import { t } from 'i18next';
import { auditActions, listAuditEntries } from '#contract/audit.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { VerifyDialog } from './VerifyDialog.tsx';
import { actionText, actorText, changeTexts, detailTexts } from './wording.ts';

export default function AuditLogPage() {
  const { dateTime } = useDates();
  const list = useList(listAuditEntries, {});
  const [isVerifying, verifying] = useDisclosure();
  return (
    <Page
      title={t('nav.auditLog')}
      description={t('audit.text')}
      actions={
        <Button variant="default" onClick={verifying.open}>
          {t('audit.verify')}
        </Button>
      }
    >
      {isVerifying && <VerifyDialog onClose={verifying.close} />}
      <List
        list={list}
        search={t('audit.search')}
        filters={
          <Group gap="sm">
            {(['from', 'to'] as const).map((end) => {
              const day = list.values[end];
              return (
                <TextInput
                  key={end}
                  type="date"
                  label={t(`audit.${end}`)}
                  value={typeof day === 'string' ? day : ''}
                  onChange={(event) => list.set({ [end]: event.currentTarget.value })}
                />
              );
            })}
          </Group>
        }
        choices={[
          {
            name: 'action',
            label: t('audit.action'),
            options: [
              ['', t('audit.anyAction')],
              ...auditActions.map((action) => [action, actionText(action)] as const),
            ],
          },
        ]}
        empty={{ icon: IconHistory, title: t('audit.empty') }}
      >
        {(entries) => (
          <DataTable
            rows={entries}
            columns={[
              {
                label: t('audit.action'),
                cell: ({ action }) => (
                  <Text size="sm" fw={600}>
                    {actionText(action)}
                  </Text>
                ),
              },
              { label: t('audit.when'), width: 170, cell: ({ at }) => dateTime(at) },
              { label: t('audit.actor'), cell: actorText },
              {
                label: t('imports.details'),
                cell: ({ person, details }) => (
                  <Text size="sm" c="dimmed" maw={460}>
                    {joinFacts([
                      ...detailTexts({ person: person?.name, ...details }),
                      ...changeTexts(details),
                    ])}
                  </Text>
                ),
              },
            ]}
          />
        )}
      </List>
    </Page>
  );
}
