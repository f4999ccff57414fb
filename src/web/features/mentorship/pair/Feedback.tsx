import { Badge, Card, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { endMentorship, giveMentorshipFeedback, type Mentorship } from '#contract/mentorships.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Said } from './Said.tsx';

const ratings = [5, 4, 3, 2, 1] as const;

export function Feedback({ pair }: { pair: Mentorship }) {
  const { t } = useTranslation();
  const { feedback, partner } = pair;
  const isAwaited = !partner.hasLeft && feedback.every(({ side }) => side === pair.side);
  if (feedback.length === 0 && !isAwaited) return null;
  return (
    <Section title={t('mentorship.feedback.title')}>
      <Card padding={0} className="divided">
        {feedback.map(({ side, rating, comment }) => (
          <Said key={side} pair={pair} by={side} text={comment}>
            <Badge color={rating > 2 ? 'green' : 'gray'}>
              {t(`mentorship.feedback.ratings.${ratings.find((value) => value === rating) ?? 1}`)}
            </Badge>
          </Said>
        ))}
        {isAwaited && (
          <Text p="md" size="sm" c="dimmed">
            {t('mentorship.feedback.awaited', { name: partner.name })}
          </Text>
        )}
      </Card>
    </Section>
  );
}

interface Props {
  pair: Mentorship;
  action: 'end' | 'giveFeedback';
  onClose: () => void;
}

export function FeedbackDialog({ pair, action, onClose }: Props) {
  const { t } = useTranslation();
  const { name } = pair.partner;
  // If the other person ends it while this is open, what was typed can still be sent.
  const isEnding = action === 'end' && pair.state === 'active';
  const form = useApiForm(isEnding ? endMentorship : giveMentorshipFeedback, {
    initialValues: { rating: '', comment: '' },
    toInput: ({ rating, comment }) => ({
      id: pair.id,
      rating: Number(rating) || undefined,
      comment,
    }),
    onSuccess() {
      confirmDone(t(isEnding ? 'mentorship.end.done' : 'mentorship.feedback.done'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(isEnding ? 'mentorship.end.title' : 'mentorship.feedback.ask', { name })}
      form={form}
      submitLabel={t(isEnding ? 'mentorship.actions.end' : 'mentorship.feedback.send')}
      onClose={onClose}
    >
      {isEnding && <Text size="sm">{t('mentorship.end.text')}</Text>}
      <Radio.Group label={t('mentorship.feedback.rating')} {...form.fields.getInputProps('rating')}>
        <Stack gap="xs" my="xs">
          {ratings.map((value) => (
            <Radio
              key={value}
              value={String(value)}
              label={t(`mentorship.feedback.ratings.${value}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('mentorship.feedback.comment')}
        description={t('mentorship.feedback.commentText', { name })}
        autosize
        minRows={3}
        dir="auto"
        {...form.fields.getInputProps('comment')}
      />
    </FormDialog>
  );
}
