import { Button, Group, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconHistory } from '@tabler/icons-react';
import { t } from 'i18next';
import { z } from 'zod';
import { auditActions, listAuditEntries, type AuditAction } from '#contract/audit.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { formatDay, formatNumber, useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { VerifyDialog } from './VerifyDialog.tsx';

const longestValue = 140;

const actionText = (action: AuditAction) => t(`audit.actions.${action}`);

function actorText({
  actor,
  impersonator,
  details,
}: OutputOf<typeof listAuditEntries>['items'][number]): string {
  if (!actor) return t('audit.system');
  if (impersonator) return t('audit.actingAs', { own: impersonator.name, name: actor.name });
  return details.tokenId ? t('audit.withToken', { name: actor.name }) : actor.name;
}

function valueText(name: string, value: unknown): string {
  const names = ['granted', 'revoked'].includes(name) ? 'accessRoles.permissions' : 'people.roles';
  if (Array.isArray(value))
    return value
      .map((item) => t(`${names}.${item}.name`, { defaultValue: String(item) }))
      .join(', ');
  if (typeof value === 'boolean') return t(value ? 'audit.on' : 'audit.off');
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return '';
  if (name === 'key') return t(`settings.${value}.label`, { defaultValue: value });
  if (name === 'actingType') return t(`acting.${value}.name`, { defaultValue: value });
  if (name === 'asset') return t(`branding.${value}.name`, { defaultValue: value });
  if (name === 'extensionAudience')
    return t(`extensions.audiences.${value}`, { defaultValue: value });
  if (name === 'groupRole') return t(`groups.roles.${value}`, { defaultValue: value });
  if (name === 'access') return t(`groups.accesses.${value}`, { defaultValue: value });
  if (name === 'status') return t(`content.statuses.${value}`, { defaultValue: value });
  if (name === 'dueDate') return formatDay(value);
  return value.length > longestValue ? `${value.slice(0, longestValue)}…` : value;
}

/** Only details that have a text are shown. The rest, such as ids, are for scripts. */
function detailTexts(details: Record<string, unknown>): string[] {
  // In the order of the texts, since the database keeps none.
  return Object.keys(t('audit.details', { returnObjects: true }))
    .map((name) => {
      const raw = details[name];
      const option =
        typeof raw === 'string' &&
        ['before', 'after'].includes(name) &&
        /^\w+$/.test(raw) &&
        t(`settings.${String(details.key)}.options.${raw}`, { defaultValue: '' });
      const value = option || valueText(name, raw);
      return value && t(`audit.details.${name}`, { replace: { value }, defaultValue: '' });
    })
    .filter(Boolean);
}

const changes = z
  .array(
    z.object({ field: z.string(), before: z.unknown().optional(), after: z.unknown().optional() }),
  )
  .catch([]);

function changeTexts(details: Record<string, unknown>): string[] {
  return changes.parse(details.changes).map(({ field, before, after }) => {
    const text = (value: unknown) => {
      if (typeof value === 'string' && field === 'status')
        return t(`people.statuses.${value}`, { defaultValue: value });
      return valueText(/(Date|On)$/.test(field) ? 'dueDate' : '', value) || t('audit.nothing');
    };
    return t('audit.change', {
      field: t(`audit.fields.${field}`, { defaultValue: field }),
      before: text(before),
      after: text(after),
    });
  });
}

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
              { label: t('audit.when'), cell: ({ at }) => dateTime(at) },
              { label: t('audit.actor'), cell: actorText },
              {
                label: t('imports.details'),
                cell: ({ person, details }) => (
                  <Text size="sm" c="dimmed" maw={460}>
                    {[
                      ...detailTexts({ person: person?.name, ...details }),
                      ...changeTexts(details),
                    ].join(' · ')}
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
