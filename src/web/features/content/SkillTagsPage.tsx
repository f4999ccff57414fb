import { Anchor, Badge, Stack, Text } from '@mantine/core';
import { IconTags } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listSkillTags } from '#contract/skill-tags.ts';
import { paths } from '#rules/paths.ts';
import { byline } from '#web/entities/card/wording.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { LibraryTabs } from './LibraryTabs.tsx';
import { TagActions } from './TagConfirmation.tsx';

export default function SkillTagsPage() {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const { date } = useDates();
  const list = useList(listSkillTags, {});
  const show: Choice = {
    name: 'show',
    label: t('list.show'),
    options: [
      ['', t('list.anyStatus')],
      ['waiting', t('skillTags.waiting')],
      ['confirmed', t('skillTags.confirmed')],
    ],
  };
  return (
    <Page title={t('skillTags.title')} description={t('skillTags.text')}>
      <Stack>
        <LibraryTabs />
        <List
          list={list}
          search={t('skillTags.search')}
          choices={[show]}
          empty={{ icon: IconTags, title: t('skillTags.empty'), text: t('skillTags.emptyText') }}
        >
          {(items) => (
            <DataTable
              rows={items.map((item) => ({ ...item, id: item.card.id }))}
              columns={[
                {
                  label: t('skillTags.content'),
                  cell: ({ card, author }) => (
                    <div>
                      <Anchor component={Link} to={paths.card(card)} size="sm" fw={600} c="inherit">
                        <bdi>{card.title}</bdi>
                      </Anchor>
                      <Text size="xs" c="dimmed">
                        {byline({ ...card, author })}
                      </Text>
                    </div>
                  ),
                },
                {
                  label: t('content.skillsTaught'),
                  cell: ({ card }) => (
                    <div>
                      {card.skills.map(({ id, name, level }) => (
                        <Text key={id} size="sm">
                          {t('skillTags.tag', { skill: name, level: nameOf(level) })}
                        </Text>
                      ))}
                    </div>
                  ),
                },
                {
                  label: t('skillTags.grading'),
                  cell: ({ isGraded }) => (
                    <Badge color={isGraded ? 'green' : 'gray'}>
                      {t(isGraded ? 'skillTags.graded' : 'skillTags.notGraded')}
                    </Badge>
                  ),
                },
                {
                  label: t('skillTags.confirmed'),
                  cell: ({ confirmation }) =>
                    confirmation
                      ? t('rating.review.by', {
                          name: confirmation.by.name,
                          date: date(confirmation.at),
                        })
                      : t('skillTags.notYet'),
                },
                {
                  label: t('list.actions'),
                  isLabelHidden: true,
                  cell: (item) => <TagActions {...item} />,
                },
              ]}
            />
          )}
        </List>
      </Stack>
    </Page>
  );
}
