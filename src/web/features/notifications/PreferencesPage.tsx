import { Alert, Badge, Card, NativeSelect, Stack, Switch, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  getNotificationPreferences,
  mailModes,
  setNotificationPreferences,
} from '#contract/notifications.ts';
import { zoneName } from '#rules/time-zones.ts';
import { OwnLanguageSelect } from '#web/entities/person/OwnLanguageSelect.tsx';
import { OwnSettingsPage } from '#web/entities/person/OwnSettingsPage.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';

export default function PreferencesPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getNotificationPreferences, {}));
  return (
    <OwnSettingsPage title={t('notifications.preferencesTitle')}>
      <Loaded query={query}>{(stored) => <Choices stored={stored} />}</Loaded>
    </OwnSettingsPage>
  );
}

/** Each change is saved as it is made, and shown at once. */
function Choices({ stored }: { stored: OutputOf<typeof getNotificationPreferences> }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { timeZone } = useDates();
  const confirm = () => confirmDone(t('common.saved'));
  const save = useAction(setNotificationPreferences, confirm);

  const saving = save.isPending ? save.variables : undefined;
  const isUnsubscribed = saving?.isUnsubscribed ?? stored.isUnsubscribed;
  const rows = stored.items.map((item, id) => ({
    ...item,
    ...saving?.items?.find(({ kind }) => kind === item.kind),
    id,
    label: t(`notifications.kinds.${item.kind}`, { defaultValue: item.kind }),
  }));
  const always = <Badge color="gray">{t('notifications.mandatory')}</Badge>;
  const getsMail = user.email !== null && !isUnsubscribed;

  return (
    <>
      <Card>
        <Stack>
          {user.email ? (
            <Switch
              label={t('notifications.sendMailTo', { address: user.email })}
              description={t('notifications.sendMailText')}
              checked={!isUnsubscribed}
              onChange={(event) => save.mutate({ isUnsubscribed: !event.currentTarget.checked })}
            />
          ) : (
            <Alert color="blue">{t('notifications.noAddress')}</Alert>
          )}
          <OwnLanguageSelect />
        </Stack>
      </Card>

      <Section
        title={t('notifications.byKind')}
        description={t('notifications.digestText', { zone: zoneName(timeZone) })}
      >
        <DataTable
          rows={rows}
          columns={[
            {
              label: t('notifications.when'),
              cell: ({ label }) => (
                <Text size="sm" fw={600}>
                  {label}
                </Text>
              ),
            },
            {
              label: t('notifications.inInbox'),
              width: 100,
              cell: (row) =>
                row.isMandatory ? (
                  always
                ) : (
                  <Switch
                    aria-label={t('notifications.inInboxFor', { kind: row.label })}

                    checked={row.isInInbox}
                    onChange={(event) =>
                      save.mutate({ items: [{ ...row, isInInbox: event.currentTarget.checked }] })
                    }
                  />
                ),
            },
            {
              label: t('notifications.byMail'),
              width: 200,
              cell: (row) =>
                row.isMandatory ? (
                  always
                ) : (
                  <NativeSelect
                    aria-label={t('notifications.byMailFor', { kind: row.label })}
                    disabled={!getsMail}
                    data={mailModes.map((value) => ({
                      value,
                      label: t(`notifications.modes.${value}`),
                    }))}
                    value={getsMail ? row.mail : 'off'}
                    onChange={({ currentTarget }) =>
                      save.mutate({
                        items: [
                          { ...row, mail: mailModes[currentTarget.selectedIndex] ?? row.mail },
                        ],
                      })
                    }
                  />
                ),
            },
          ]}
        />
      </Section>
    </>
  );
}
