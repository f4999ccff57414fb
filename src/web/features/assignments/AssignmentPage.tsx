import { Button, Card, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'react-router';
import { endRecurrence, listAssignees, type Assignment } from '#contract/assignments.ts';
import { laterOf } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { StandingBadge } from '#web/entities/assignment/badges.tsx';
import { Cycles } from '#web/entities/assignment/Cycles.tsx';
import { PriorityBadge } from '#web/entities/assignment/PriorityBadge.tsx';
import { SendingProgress, useAssignment, WithdrawAll } from '#web/entities/assignment/standing.tsx';
import { audienceText, timingText } from '#web/entities/assignment/wording.ts';
import { formatDay, formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Assignees } from './Assignees.tsx';

type Props = { assignment: Assignment };

export default function AssignmentPage() {
  return (
    <Loaded query={useAssignment(Number(useParams().id))} isPage>
      {(assignment) => <AssignmentView assignment={assignment} />}
    </Loaded>
  );
}

function AssignmentView({ assignment }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const isAdmin = useLocation().pathname.startsWith(paths.allAssignments);
  const [isEnding, ending] = useDisclosure();
  const { id, card, assignedBy, assignedAt, state, cycles, sending, recurrence } = assignment;
  return (
    <Page
      title={card.title}
      back={{ to: paths.givenAssignments(isAdmin), label: t('nav.assignments') }}
      description={
        <Group gap="xs">
          {t('assigning.byOn', { name: assignedBy.name, date: date(assignedAt) })}
          <PriorityBadge priority={assignment.priority} />
          <StandingBadge state={state} />
        </Group>
      }
      actions={
        <>
          <Button component={Link} to={paths.card(card)} variant="default">
            {t('assigning.openContent')}
          </Button>
          {assignment.actions.includes('end') && (
            <Button variant="default" onClick={ending.open}>
              {t('assigning.end')}
            </Button>
          )}
          <WithdrawAll assignment={assignment} />
        </>
      }
    >
      <SendingProgress sending={sending} />
      <SimpleGrid cols={{ base: 1, md: cycles.length > 0 ? 2 : 1 }}>
        <Card>
          <Section title={t('assigning.terms')}>
            <TermsOf assignment={assignment} />
          </Section>
        </Card>
        {cycles.length > 0 && (
          <Card>
            <Section
              title={t('assigning.comingDates')}
              description={recurrence?.isRolling ? t('assigning.rollingDates') : undefined}
            >
              <Cycles cycles={cycles} />
            </Section>
          </Card>
        )}
      </SimpleGrid>
      {!sending && (
        <Section
          title={t('nav.people')}
          description={recurrence ? t('assigning.eachCycle') : undefined}
        >
          <People id={id} state={state} />
        </Section>
      )}
      {isEnding && <EndDialog assignment={assignment} onClose={ending.close} />}
    </Page>
  );
}

function People({ id, state }: Pick<Assignment, 'id' | 'state'>) {
  const { t } = useTranslation();
  return (
    <Assignees
      list={useList(listAssignees, { id })}
      assignmentId={id}
      empty={{ title: t(state === 'withdrawn' ? 'assignments.withdrawn' : 'assigning.noHolders') }}
    />
  );
}

function TermsOf({ assignment }: Props) {
  const { t, i18n } = useTranslation();
  const { recurrence, groups, groupScope, message } = assignment;
  return (
    <Facts
      facts={[
        // The list is in the reader's language, whatever its first name is in.
        [
          t('assigning.audience'),
          <span key="audience" dir={i18n.dir()}>
            {audienceText(assignment)}
          </span>,
        ],
        [t('assigning.scope'), groups.length > 0 && t(`assigning.scopes.${groupScope}`)],
        [t(recurrence ? 'assigning.frequency' : 'assigning.deadline'), timingText(assignment)],
        [
          t('assigning.timing'),
          recurrence && t(`assigning.timings.${recurrence.isRolling ? 'rolling' : 'fixed'}`),
        ],
        [t('assigning.startDate'), recurrence && formatDay(recurrence.startDate)],
        [
          t('assigning.endDate'),
          recurrence && (recurrence.endDate ? formatDay(recurrence.endDate) : t('assigning.noEnd')),
        ],
        [
          t('assigning.renewalDays'),
          recurrence?.renewalDays && formatNumber(recurrence.renewalDays),
        ],
        [t('assignments.message'), message],
      ]}
    />
  );
}

function EndDialog({ assignment: { id, recurrence }, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const earliest = laterOf(useDates().today(), recurrence?.startDate ?? '');
  const form = useApiForm(endRecurrence, {
    initialValues: { endDate: earliest },
    toInput: ({ endDate }) => ({ id, endDate }),
    onSuccess() {
      confirmDone(t('common.saved'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('assigning.end')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Text size="sm">{t('assigning.endText')}</Text>
      <TextInput
        type="date"
        label={t('assigning.endDate')}
        min={earliest}
        max={recurrence?.endDate ?? undefined}
        styles={{ wrapper: { maxWidth: 200 } }}
        {...form.fields.getInputProps('endDate')}
      />
    </FormDialog>
  );
}
