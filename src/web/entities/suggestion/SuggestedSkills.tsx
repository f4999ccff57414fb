import { Box, Button, Card, CloseButton, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { detectSkills, dismissDetectedSkill, type Subject } from '#contract/detection.ts';
import { limits } from '#rules/limits.ts';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { call } from '#web/lib/api.ts';
import { queryOf, reportFailure } from '#web/lib/queries.ts';
import { Words } from './Words.tsx';
import classes from './suggestion.module.css';

const shownAtOnce = 4;
const pauseMs = 800;

interface Props {
  title: string;
  /** Plain text or HTML. */
  text: string;
  /** What the form edits. Until that has been saved and has an id, dismissals last as long as the form. */
  subject: Subject | undefined;
  chosenIds: number[];
  onPick: (skill: { id: number; name: string }) => void;
}

/** For a form with a description and a skills field: offers the skills in what has been typed so far. */
export function SuggestedSkills({ subject, chosenIds, onPick, ...typed }: Props) {
  const { t } = useTranslation();
  const [title] = useDebouncedValue(typed.title.slice(0, limits.searchText), pauseMs);
  const [text] = useDebouncedValue(typed.text.slice(0, limits.detectionText), pauseMs);
  const [dismissedIds, setDismissedIds] = useState<number[]>([]);
  const [showsAll, setShowsAll] = useState(false);
  const { data } = useQuery({
    ...queryOf(detectSkills, { title, text, subject }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function dismiss(skillId: number) {
    setDismissedIds((ids) => [...ids, skillId]);
    if (!subject) return;
    call(dismissDetectedSkill, { subject, skillId }).catch((error: unknown) => {
      setDismissedIds((ids) => ids.filter((id) => id !== skillId));
      reportFailure(error);
    });
  }

  const answered = new Set([...chosenIds, ...dismissedIds]);
  const items = data?.items.filter(({ skill }) => !answered.has(skill.id)) ?? [];
  if (items.length === 0) return null;

  return (
    <Stack gap={6}>
      <Text size="sm" fw={600}>
        {t('suggestions.inText')}
      </Text>
      <Card padding={0}>
        <Stack component="ul" gap={0} m={0} p={0} aria-label={t('suggestions.inText')}>
          {(showsAll ? items : items.slice(0, shownAtOnce)).map(({ skill, excerpt }) => (
            <li key={skill.id} className={classes.row}>
              <Box flex="1 1 10rem" miw={0}>
                <Text size="sm" fw={600}>
                  <bdi>{skill.name}</bdi>
                </Text>
                <Words excerpt={excerpt} />
              </Box>
              <Group gap={4} wrap="nowrap">
                <Button
                  size="xs"
                  variant="light"
                  aria-label={t('suggestions.addSkill', { skill: skill.name })}
                  onClick={() => onPick(skill)}
                >
                  {t('suggestions.add')}
                </Button>
                <CloseButton
                  aria-label={t('suggestions.dismissSkill', { skill: skill.name })}
                  onClick={() => dismiss(skill.id)}
                />
              </Group>
            </li>
          ))}
        </Stack>
      </Card>
      {!showsAll && items.length > shownAtOnce && (
        <Button variant="subtle" size="xs" me="auto" onClick={() => setShowsAll(true)}>
          {t('suggestions.showAll', { count: items.length })}
        </Button>
      )}
      <TaxonomyCredit sources={items.map(({ skill }) => skill.source)} />
    </Stack>
  );
}
