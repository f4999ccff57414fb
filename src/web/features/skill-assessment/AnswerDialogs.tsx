import { Card, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import {
  declineRating,
  getReceivedRequest,
  ratePeer,
  type ReceivedRequest,
} from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { errorText } from '#web/lib/error-text.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { LevelChoice, LevelGuide } from './LevelChoice.tsx';

interface Props {
  item: ReceivedRequest;
  onClose: () => void;
}

/** Where a notice of a request leads: a peer rates here, and a manager goes on to the review. */
export function OpenedRequest({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const { data: item, error } = useQuery(queryOf(getReceivedRequest, { id }));
  if (item?.actions.includes('rate')) return <RateDialog item={item} onClose={onClose} />;
  if (item?.actions.includes('review'))
    return <Navigate to={paths.skillReview(item.person.id)} replace />;
  if (!item && !error) return null;
  return (
    <Dialog title={t('rating.answer.closedTitle')} onClose={onClose}>
      <Text size="sm">
        {item
          ? t(`rating.answer.${item.status === 'pending' ? 'notYours' : 'closed'}`)
          : errorText(error)}
      </Text>
    </Dialog>
  );
}

function RateDialog({ item: { id, person, request }, onClose }: Props) {
  const { t } = useTranslation();
  const none: Record<number, number> = {};
  const form = useApiForm(ratePeer, {
    initialValues: { chosen: none },
    toInput: ({ chosen }) => ({
      id,
      ratings: request.skills
        .map((skill) => ({ skillId: skill.id, level: chosen[skill.id] ?? 0 }))
        .filter(({ level }) => level > 0),
    }),
    onSuccess() {
      confirmDone(t('rating.answer.sent'));
      onClose();
    },
  });
  const { chosen } = form.fields.values;
  const isBlank = !Object.values(chosen).some((level) => level > 0);

  return (
    <FormDialog
      title={t('rating.answer.title', { name: person.name })}
      form={{ ...form, error: form.error && isBlank ? t('rating.answer.blank') : form.error }}
      submitLabel={t('rating.answer.send')}
      onClose={onClose}
    >
      <Text size="sm">{t('rating.answer.text', { name: person.name })}</Text>
      {request.message && (
        <Card padding="sm">
          <WrittenText size="sm">{request.message}</WrittenText>
        </Card>
      )}
      <LevelGuide />
      <Card padding={0} className="divided">
        {request.skills.map((skill) => (
          <Stack key={skill.id} gap={6} p="sm">
            <Text size="sm" fw={600} dir="auto">
              {skill.name}
            </Text>
            <LevelChoice
              label={t('rating.ratingOf', { skill: skill.name })}
              noneLabel={t('rating.answer.cannotJudge')}
              value={chosen[skill.id] ?? 0}
              onChange={(level) =>
                form.fields.setValues({ chosen: { ...chosen, [skill.id]: level } })
              }
            />
          </Stack>
        ))}
      </Card>
    </FormDialog>
  );
}

export function DeclineDialog({ item: { id, person }, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(declineRating, {
    initialValues: { reason: '' },
    toInput: ({ reason }) => ({ id, reason }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('rating.answer.declineTitle', { name: person.name })}
      form={form}
      submitLabel={t('rating.answer.decline')}
      isDestructive
      onClose={onClose}
    >
      <Textarea
        label={t('rating.answer.reason')}
        description={t('rating.answer.reasonText', { name: person.name })}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('reason')}
      />
    </FormDialog>
  );
}
