import { Group, Stack, Text } from '@mantine/core';
import {
  IconBulb,
  IconClock,
  IconLanguage,
  IconMessages,
  IconTargetArrow,
} from '@tabler/icons-react';
import { t } from 'i18next';
import type { MentorCard } from '#contract/mentors.ts';
import { workingHours } from '#rules/mentorship.ts';
import { formatList, languageName } from '#web/lib/format.ts';
import { isolated } from '#web/lib/isolated.ts';

const skillsNamed = 3;

function aboutSkills(text: 'skills' | 'related' | 'offers', names: string[]) {
  const count = names.length - skillsNamed;
  if (count <= 0)
    return names.length > 0 && t(`mentor.reasons.${text}`, { names: formatList(names) });
  return t(`mentor.reasons.${text}AndMore`, {
    names: names.slice(0, skillsNamed).map(isolated).join(', '),
    count,
  });
}

/** Why a mentor would suit the reader, in the order in which it counts. With no wanted skill, it says what they offer instead. */
export function Reasons({ mentor }: { mentor: MentorCard }) {
  const { skills, relatedSkills, topics, languages, hours } = mentor.reasons;
  const helps = aboutSkills('skills', skills) || aboutSkills('related', relatedSkills);
  const offered = mentor.skills.map(({ name }) => name);
  const lines = [
    helps
      ? ([IconTargetArrow, helps] as const)
      : ([IconBulb, aboutSkills('offers', offered)] as const),
    [IconMessages, topics.length > 0 && t('mentor.reasons.topics', { names: formatList(topics) })],
    [
      IconLanguage,
      languages.length > 0
        ? t('mentor.reasons.languages', { names: formatList(languages.map(languageName)) })
        : t('mentor.reasons.noLanguage'),
    ],
    [
      IconClock,
      hours === workingHours
        ? t('mentor.reasons.sameHours')
        : t('mentor.reasons.hours', { count: hours }),
    ],
  ] as const;

  return (
    <Stack component="ul" gap={4} m={0} p={0}>
      {lines.map(
        ([Picture, text]) =>
          text && (
            <Group key={text} component="li" gap={8} wrap="nowrap" align="flex-start" c="dimmed">
              <Picture size={16} style={{ flex: 'none', marginBlockStart: 2 }} aria-hidden />
              <Text size="sm" miw={0} c={Picture === IconTargetArrow ? 'bright' : undefined}>
                {text}
              </Text>
            </Group>
          ),
      )}
    </Stack>
  );
}
