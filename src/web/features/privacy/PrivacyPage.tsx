import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconUserShield } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listSettings } from '#contract/org.ts';
import { listPrivacyPeople, privacyStates } from '#contract/privacy.ts';
import { paths } from '#rules/paths.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useDates } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { EraseDialog } from './EraseDialog.tsx';
import { HoldDialog, LiftDialog, type Person } from './HoldDialogs.tsx';

const dialogs = { erase: EraseDialog, hold: HoldDialog, lift: LiftDialog };

export default function PrivacyPage() {
  const { t } = useTranslation();
  const list = useList(listPrivacyPeople, {});
  const [task, setTask] = useState<{ name: keyof typeof dialogs; person: Person }>();
  const TaskDialog = task && dialogs[task.name];
  const retention = useCanUse()(listSettings) && (
    <Button component={Link} to={`${paths.settings}#certificateRetentionYears`} variant="default">
      {t('privacy.retentionRules')}
    </Button>
  );
  const button = (name: keyof typeof dialogs, person: Person) => (
    <Button
      variant="subtle"
      color="gray"
      size="compact-sm"
      aria-label={t(`privacy.${name}.named`, { name: person.name })}
      onClick={() => setTask({ name, person })}
    >
      {t(`privacy.${name}.action`)}
    </Button>
  );

  return (
    <Page title={t('nav.privacy')} description={t('privacy.text')} actions={retention}>
      <List
        list={list}
        search={t('privacy.search')}
        choices={[
          {
            name: 'state',
            label: t('privacy.show'),
            options: [
              ['', t('privacy.everyone')],
              ...privacyStates.map((state) => [state, t(`privacy.states.${state}`)] as const),
            ],
          },
        ]}
        empty={{ icon: IconUserShield, title: t('privacy.nobody') }}
      >
        {(people) => (
          <DataTable
            rows={people}
            columns={[
              {
                label: t('privacy.person'),
                cell: ({ id, name, email, employeeId }) => (
                  <div>
                    <Text size="sm" fw={600}>
                      {name}
                    </Text>
                    <Text size="xs" c="dimmed">
                      {joinFacts([email, employeeId]) || t('privacy.number', { id })}
                    </Text>
                  </div>
                ),
              },
              { label: t('privacy.state'), cell: (person) => <State person={person} /> },
              {
                label: t('privacy.actions'),
                isLabelHidden: true,
                cell: (person) => (
                  <Group justify="flex-end" gap={4}>
                    {person.hold
                      ? button('lift', person)
                      : (!person.erasedAt || person.isRetained) && button('hold', person)}
                    {!person.erasedAt && button('erase', person)}
                  </Group>
                ),
              },
            ]}
          />
        )}
      </List>
      {task && TaskDialog && <TaskDialog person={task.person} onClose={() => setTask(undefined)} />}
    </Page>
  );
}

function State({ person: { hold, erasedAt, erasedBy, isRetained, hasLeft } }: { person: Person }) {
  const { t } = useTranslation();
  const { date } = useDates();
  return (
    <Stack gap={2} align="flex-start">
      <Text size="sm">
        {erasedAt
          ? t('privacy.erasedOn', { date: date(erasedAt), name: erasedBy ?? t('audit.system') })
          : t(hasLeft ? 'privacy.hasLeft' : 'privacy.isHere')}
      </Text>
      {isRetained && (
        <Text size="xs" c="dimmed">
          {t('privacy.isRetained')}
        </Text>
      )}
      {hold && (
        <>
          <Badge color="orange" variant="light">
            {t('privacy.states.held')}
          </Badge>
          <Text size="xs" c="dimmed" maw={420}>
            {t('privacy.heldSince', {
              date: date(hold.placedAt),
              name: hold.placedBy ?? t('audit.system'),
              reason: hold.reason,
            })}
          </Text>
        </>
      )}
    </Stack>
  );
}
