import { Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { t } from 'i18next';
import { auditActions, listAuditEntries, type AuditAction } from '#contract/audit.ts';
import { formatDay, formatNumber, useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

const actionText = (action: AuditAction) => t(`audit.actions.${action}`);

function valueText(name: string, value: unknown): string {
  if (Array.isArray(value))
    return value
      .map((role) => t(`people.roles.${role}.name`, { defaultValue: String(role) }))
      .join(', ');
  if (typeof value === 'boolean') return t(value ? 'audit.on' : 'audit.off');
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return '';
  if (name === 'key') return t(`settings.${value}.label`, { defaultValue: value });
  if (name === 'groupRole') return t(`groups.roles.${value}`, { defaultValue: value });
  if (name === 'access') return t(`groups.accesses.${value}`, { defaultValue: value });
  if (name === 'status') return t(`content.statuses.${value}`, { defaultValue: value });
  return name === 'dueDate' ? formatDay(value) : value;
}

/** Only details that have a text are shown. The rest, such as ids, are for scripts. */
function detailTexts(details: Record<string, unknown>): string[] {
  return Object.entries(details)
    .map(([name, raw]) => {
      const value = valueText(name, raw);
      return value && t(`audit.details.${name}`, { replace: { value }, defaultValue: '' });
    })
    .filter(Boolean);
}

export default function AuditLogPage() {
  const { dateTime } = useDates();
  const list = useList(listAuditEntries, {});
  return (
    <Page title={t('nav.auditLog')} description={t('audit.text')}>
      <List
        list={list}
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
              { label: t('audit.when'), cell: ({ at }) => dateTime(at) },
              { label: t('audit.actor'), cell: ({ actor }) => actor?.name ?? t('audit.system') },
              {
                label: t('imports.details'),
                cell: ({ person, details }) => (
                  <Text size="sm" c="dimmed" maw={460}>
                    {detailTexts({ person: person?.name, ...details }).join(' · ')}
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
