import { Anchor, Badge, Box, Button, Card, Group, Stack, Text, Textarea } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { decideModerationCase, type ModerationCase } from '#contract/moderation.ts';
import { paths } from '#rules/paths.ts';
import { reportOutcomes, type ReportOutcome } from '#rules/social.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

const colours = { dismissed: 'gray', archived: 'orange', removed: 'red' };

export function CaseCard({ item }: { item: ModerationCase }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const [chosen, choose] = useState<ReportOutcome>();
  const { card, author, comment, reports, decision } = item;

  return (
    <Card component="article" padding="md">
      <Stack gap="sm">
        <div>
          <Anchor
            component={Link}
            to={comment ? paths.comment(card, comment.id) : paths.card(card)}
            fw={650}
            dir="auto"
          >
            {card.title}
          </Anchor>
          <Text size="sm" c="dimmed">
            {t(comment ? 'moderation.aboutComment' : 'moderation.aboutCard', { name: author.name })}
          </Text>
        </div>
        {comment && <Quote text={comment.text} />}
        {comment && !decision && comment.currentText !== comment.text && (
          <>
            <Text size="sm" c="dimmed">
              {t(comment.currentText ? 'moderation.editedSince' : 'moderation.deletedSince')}
            </Text>
            {comment.currentText && <Quote text={comment.currentText} />}
          </>
        )}
        {reports.map(({ reporter, reason, note, createdAt }, index) => (
          <Remark
            key={index}
            label={t(`reporting.reasons.${reason}`)}
            colour="blue"
            byline={t(reporter ? 'moderation.reportedBy' : 'moderation.reportedOn', {
              name: reporter?.name ?? '',
              when: date(createdAt),
            })}
            note={note}
          />
        ))}
        {decision ? (
          <Remark
            label={t(`moderation.outcomes.${decision.outcome}`)}
            colour={colours[decision.outcome]}
            byline={t('moderation.decidedBy', { name: decision.by.name, when: date(decision.at) })}
            note={decision.note}
          />
        ) : (
          <Group justify="flex-end" gap="xs">
            {reportOutcomes
              .filter((outcome) => !comment || outcome !== 'archived')
              .map((outcome) => (
                <Button key={outcome} size="xs" variant="default" onClick={() => choose(outcome)}>
                  {t(`moderation.actions.${outcome}`)}
                </Button>
              ))}
          </Group>
        )}
      </Stack>
      {chosen && <DecisionDialog item={item} outcome={chosen} onClose={() => choose(undefined)} />}
    </Card>
  );
}

function Quote({ text }: { text: string }) {
  return (
    <Box component="blockquote" className="quoted">
      <WrittenText size="sm">{text}</WrittenText>
    </Box>
  );
}

function Remark(props: { label: string; colour: string; byline: string; note: string }) {
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Badge color={props.colour}>{props.label}</Badge>
        <Text size="xs" c="dimmed">
          {props.byline}
        </Text>
      </Group>
      {props.note && <WrittenText size="sm">{props.note}</WrittenText>}
    </Stack>
  );
}

interface DialogProps {
  item: ModerationCase;
  outcome: ReportOutcome;
  onClose: () => void;
}

function DecisionDialog({ item, outcome, onClose }: DialogProps) {
  const { t } = useTranslation();
  const form = useApiForm(decideModerationCase, {
    initialValues: { note: '' },
    toInput: ({ note }) => ({ id: item.id, outcome, note }),
    onSuccess() {
      confirmDone(t('moderation.done'));
      onClose();
    },
  });
  const effect = item.comment && outcome === 'removed' ? 'commentRemoved' : outcome;

  return (
    <FormDialog
      title={t(`moderation.titles.${outcome}`)}
      form={form}
      submitLabel={t(`moderation.actions.${outcome}`)}
      isDestructive={outcome === 'removed'}
      onClose={onClose}
    >
      <Text size="sm">{t(`moderation.effects.${effect}`)}</Text>
      <Textarea
        label={t(outcome === 'dismissed' ? 'moderation.noteForRecord' : 'moderation.noteForAuthor')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('note')}
      />
    </FormDialog>
  );
}
