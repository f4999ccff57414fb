import { Alert, Button, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconCalendarEvent, IconLock } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { getCheckin, setCheckinDay, type Checkin } from '#contract/checkins.ts';
import { formatDay } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { PlanGrid, planPath, planTitle } from '../parts.tsx';
import { Items } from './Items.tsx';

export default function CheckinPage() {
  const id = Number(useParams().conversationId);
  // The two often have it open together.
  const query = useQuery({ ...queryOf(getCheckin, { id }), staleTime: 0, refetchInterval: 20_000 });
  return (
    <Loaded query={query} isPage>
      {(checkin) => <Conversation checkin={checkin} />}
    </Loaded>
  );
}

function Conversation({ checkin }: { checkin: Checkin }) {
  const { t } = useTranslation();
  const [isDating, setDating] = useState(false);
  const { plan, partner, isOpen, meetsOn } = checkin;
  return (
    <Page
      title={t('checkin.title', partner)}
      back={{ to: planPath(plan), label: planTitle(plan) }}
      description={t('checkin.text')}
      actions={
        isOpen && (
          <Button
            variant="default"
            leftSection={<IconCalendarEvent size={16} aria-hidden />}
            onClick={() => setDating(true)}
          >
            {meetsOn ? t('checkin.day.next', { date: formatDay(meetsOn) }) : t('checkin.day.set')}
          </Button>
        )
      }
    >
      {!isOpen && (
        <Alert color="gray" icon={<IconLock aria-hidden />}>
          {t('checkin.closed', partner)}
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xl">
        <Stack gap="xl">
          <Items checkin={checkin} kind="agenda" />
          <Items checkin={checkin} kind="action" />
        </Stack>
        <Stack gap="xl">
          <Items checkin={checkin} kind="note" />
          <Section title={t('checkin.plan')}>
            <PlanGrid plans={[plan]} />
          </Section>
        </Stack>
      </SimpleGrid>
      {isDating && <DayDialog checkin={checkin} onClose={() => setDating(false)} />}
    </Page>
  );
}

function DayDialog({ checkin, onClose }: { checkin: Checkin; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(setCheckinDay, {
    initialValues: { meetsOn: checkin.meetsOn ?? '' },
    toInput: ({ meetsOn }) => ({ id: checkin.id, meetsOn: meetsOn || null }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('checkin.day.set')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <TextInput
        type="date"
        data-autofocus
        label={t('checkin.day.label')}
        description={t('checkin.day.text')}
        {...form.fields.getInputProps('meetsOn')}
      />
    </FormDialog>
  );
}
