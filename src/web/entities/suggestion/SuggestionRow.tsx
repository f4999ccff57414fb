import { Box, Button, Group, Menu, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { acceptSuggestion, dismissSuggestions, type OwnSuggestion } from '#contract/detection.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { Words } from './Words.tsx';
import classes from './suggestion.module.css';

interface Props {
  suggestion: OwnSuggestion;
  onAnswered: () => void;
}

export function SuggestionRow({ suggestion, onAnswered }: Props) {
  const { skill, source, originName, excerpt } = suggestion;
  const { t } = useTranslation();
  const { levels } = useLevels();
  const accept = useAction(acceptSuggestion, () => {
    confirmDone(t('skills.added', { skill: skill.name }));
    onAnswered();
  });
  const dismiss = useAction(dismissSuggestions, onAnswered);

  return (
    <li className={classes.row}>
      <Box flex="1 1 18rem" miw={0}>
        <SkillLink skill={skill} />
        <Words excerpt={excerpt} />
        <Text size="xs" c="dimmed" mt={2} style={{ overflowWrap: 'anywhere' }}>
          {t(`suggestions.from.${source}`, { replace: { name: originName ?? '' } })}
        </Text>
      </Box>
      <Group gap="xs" wrap="nowrap">
        <Menu position="bottom-end">
          <Menu.Target>
            <Button
              size="xs"
              variant="light"
              aria-label={t('suggestions.acceptSkill', { skill: skill.name })}
              loading={accept.isPending}
              rightSection={<IconChevronDown size={14} aria-hidden />}
            >
              {t('suggestions.accept')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Label>{t('suggestions.atLevel')}</Menu.Label>
            {levels.map(({ level, name }) => (
              <Menu.Item key={level} onClick={() => accept.mutate({ skillId: skill.id, level })}>
                {name}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <Button
          size="xs"
          variant="default"
          aria-label={t('suggestions.dismissSkill', { skill: skill.name })}
          loading={dismiss.isPending}
          onClick={() => dismiss.mutate({ skillIds: [skill.id] })}
        >
          {t('suggestions.dismiss')}
        </Button>
      </Group>
    </li>
  );
}
