import { Button, Radio, Stack, Text } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  listHistoryCourses,
  matchHistoryCourse,
  type HistoryCourse,
} from '#contract/history-import.ts';
import { CardChoice } from '#web/entities/record/CardChoice.tsx';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { totalsColumns } from './totals.tsx';

const nameOf = ({ title, code }: HistoryCourse) => title || code;

/** Each course of the file. While the import `isOpen`, what it is recorded as can be changed. */
export function Courses({ id, isOpen }: { id: number; isOpen: boolean }) {
  const { t } = useTranslation();
  const list = useList(listHistoryCourses, { id });
  const [matching, setMatching] = useState<HistoryCourse>();

  const change = {
    label: t('list.actions'),
    isLabelHidden: true,
    cell: (course: HistoryCourse) =>
      nameOf(course) !== '' && (
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={t('history.changeName', { name: nameOf(course) })}
          onClick={() => setMatching(course)}
        >
          {t('history.change')}
        </Button>
      ),
  };

  return (
    <>
      <List
        list={list}
        search={t('history.searchCourses')}
        choices={[
          {
            name: 'matched',
            label: t('list.show'),
            options: [
              ['', t('history.allCourses')],
              ['yes', t('history.matchedCourses')],
              ['no', t('history.unmatchedCourses')],
            ],
          },
        ]}
        empty={{ icon: IconTable, title: t('list.noMatches') }}
      >
        {(courses) => (
          <DataTable
            rows={courses}
            columns={[
              {
                label: t('history.inFile'),
                cell: (course) => (
                  <Lines
                    first={nameOf(course) || t('history.noCourse')}
                    second={course.title && course.code}
                    isBold
                  />
                ),
              },
              {
                label: t('history.recordedAs'),
                cell: (course) => nameOf(course) !== '' && <Match course={course} />,
              },
              ...totalsColumns(),
              ...(isOpen ? [change] : []),
            ]}
          />
        )}
      </List>
      {matching && <MatchDialog id={id} course={matching} onClose={() => setMatching(undefined)} />}
    </>
  );
}

function Lines({ first, second, isBold }: { first: string; second: string; isBold?: boolean }) {
  return (
    <div>
      <Text size="sm" fw={isBold ? 600 : undefined} dir="auto">
        {first}
      </Text>
      <Text size="xs" c="dimmed" dir="auto">
        {second}
      </Text>
    </div>
  );
}

function Match({ course: { match, card } }: { course: HistoryCourse }) {
  const { t } = useTranslation();
  if (card && !card.isRecordOnly)
    return <Lines first={card.name} second={t(`history.matches.${match}`)} />;
  return (
    <Text size="sm" c={match === 'ambiguous' ? 'red' : 'dimmed'}>
      {t(`history.matches.${card ? 'record_only' : match}`)}
    </Text>
  );
}

const choices = ['card', 'record_only', 'left_out'] as const;

function MatchDialog({
  id,
  course,
  onClose,
}: {
  id: number;
  course: HistoryCourse;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const initialValues: { choice: (typeof choices)[number]; card: Pickable<number> | null } = {
    choice: course.match === 'left_out' ? 'left_out' : 'card',
    card: course.card?.isRecordOnly ? null : course.card,
  };
  const form = useApiForm(matchHistoryCourse, {
    initialValues,
    toInput: ({ choice, card }) => ({
      id,
      course: course.id,
      to: choice === 'card' ? (card?.id ?? 0) : choice,
    }),
    fieldOf: () => 'card',
    onSuccess: onClose,
  });
  const { values, errors, getInputProps, setFieldValue } = form.fields;

  return (
    <FormDialog
      title={nameOf(course)}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Radio.Group label={t('history.choice')} {...getInputProps('choice')}>
        <Stack gap="sm" mt="xs">
          {choices.map((choice) => (
            <Radio
              key={choice}
              value={choice}
              label={t(`history.choices.${choice}`)}
              description={t(`history.choiceTexts.${choice}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {values.choice === 'card' && (
        <CardChoice
          value={values.card}
          error={errors.card && (values.card ? errors.card : t('fieldErrors.required'))}
          onChange={(card) => setFieldValue('card', card)}
        />
      )}
    </FormDialog>
  );
}
