import { Alert, Checkbox, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { pollPart, type PollPart } from '#contract/assessment-parts.ts';
import { getPoll } from '#contract/polls.ts';
import { limits } from '#rules/limits.ts';
import { wordingOf } from '#rules/poll.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { newOption } from '#web/entities/question/new-option.ts';
import { OptionsEditor } from '#web/entities/question/OptionsEditor.tsx';
import { queryOf } from '#web/lib/queries.ts';

const emptyPoll = pollPart.parse({});
const firstOptions = [newOption(), newOption()];

export default function PollEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const saved = fields.poll ?? emptyPoll;
  const poll = saved.options.length > 0 ? saved : { ...saved, options: firstOptions };
  const change = (changes: Partial<PollPart>) => set({ poll: { ...poll, ...changes } });

  const published = useQuery({
    ...queryOf(getPoll, { id: card.id }),
    enabled: card.publishedAt !== null,
  }).data;
  const wordings = poll.options.map(wordingOf);
  const dropped = published?.options.filter(
    (option) => option.votes && !wordings.includes(wordingOf(option)),
  );

  return (
    <Stack>
      <TextInput
        label={t('quizEditor.question')}
        description={t('poll.questionText')}
        placeholder={fields.title}
        dir="auto"
        maxLength={limits.optionText}
        value={poll.question}
        onChange={(event) => change({ question: event.currentTarget.value })}
      />
      <OptionsEditor
        label={t('options.label')}
        description={t('poll.optionsText')}
        options={poll.options}
        path="poll.options"
        errorAt={errorAt}
        create={newOption}
        onChange={(options) => change({ options })}
      />
      {dropped?.map(({ text, votes }) => (
        <Alert key={text} color="orange">
          {t('poll.votesDropped', { text, count: votes ?? 0 })}
        </Alert>
      ))}
      <Checkbox
        label={t('poll.allowsSeveral')}
        checked={poll.allowsSeveral}
        onChange={(event) => change({ allowsSeveral: event.currentTarget.checked })}
      />
      <TextInput
        type="date"
        label={t('poll.closesOn')}
        description={t('poll.closesOnText')}
        styles={{ wrapper: { maxWidth: 200 } }}
        value={poll.closesOn ?? ''}
        error={errorAt('poll.closesOn')}
        onChange={(event) => change({ closesOn: event.currentTarget.value || null })}
      />
      <BodyEditor {...props} label={t('poll.background')} />
    </Stack>
  );
}
