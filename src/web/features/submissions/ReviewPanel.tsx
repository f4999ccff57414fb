import { Accordion, Alert, Button, Group, NumberInput, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getSubmission, reviewSubmission } from '#contract/submissions.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { SubmissionView } from './SubmissionView.tsx';

interface Props {
  ids: { id: number; submissionId: number };
  onDecided: () => void;
  onClose: () => void;
}

export function ReviewPanel({ ids, onDecided, onClose }: Props) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getSubmission, ids));
  return (
    <SidePanel size="xl" title={t('project.submission')} onClose={onClose}>
      <Loaded query={query}>
        {({ learner, brief, earlier, isOwn, actions, ...submission }) => (
          <Stack>
            <PersonLine name={learner.name} detail={learner.jobTitle} />
            <Accordion variant="contained">
              <Accordion.Item value="brief">
                <Accordion.Control>{t('project.brief')}</Accordion.Control>
                <Accordion.Panel>
                  <RichText html={brief} />
                </Accordion.Panel>
              </Accordion.Item>
            </Accordion>
            <SubmissionView submission={submission} />
            {isOwn && submission.state === 'pending' && (
              <Alert color="gray">{t('problems.ownSubmission')}</Alert>
            )}
            {actions.includes('decide') && <Decision ids={ids} onDecided={onDecided} />}
            {earlier.length > 0 && <Text fw={650}>{t('project.earlier')}</Text>}
            {earlier.map((one) => (
              <SubmissionView key={one.id} submission={one} />
            ))}
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}

function Decision({ ids, onDecided }: Omit<Props, 'onClose'>) {
  const { t } = useTranslation();
  const form = useApiForm(reviewSubmission, {
    initialValues: { feedback: '', score: '' },
    toInput: ({ feedback, score }, intent) => ({
      ...ids,
      feedback,
      decision: intent === 'returned' ? ('returned' as const) : ('approved' as const),
      score: score === '' ? null : Number(score),
    }),
    onSuccess() {
      confirmDone(t('project.decided'));
      onDecided();
    },
  });

  return (
    <Form
      form={form}
      actions={
        // Enter in the score presses the first button, and a score goes with an approval.
        <Group gap="sm">
          <Button type="submit" value="approved" disabled={form.isPending}>
            {t('project.approve')}
          </Button>
          <Button type="submit" value="returned" variant="default" disabled={form.isPending}>
            {t('project.sendBack')}
          </Button>
        </Group>
      }
    >
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      <Textarea
        label={t('quizEditor.feedback')}
        description={t('project.feedbackText')}
        autosize
        minRows={3}
        dir="auto"
        {...form.fields.getInputProps('feedback')}
      />
      <NumberInput
        label={t('project.score')}
        description={t('project.scoreText')}
        hideControls
        allowDecimal={false}
        allowNegative={false}
        styles={{ wrapper: { maxWidth: 100 } }}
        {...form.fields.getInputProps('score')}
      />
    </Form>
  );
}
