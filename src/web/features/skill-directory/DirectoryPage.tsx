import {
  Anchor,
  Badge,
  Breadcrumbs,
  Button,
  Card,
  Group,
  SimpleGrid,
  Spoiler,
  Stack,
  Text,
} from '@mantine/core';
import { IconBooks, IconBriefcase, IconSparkles, IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { InputOf, OutputOf } from '#contract/endpoint.ts';
import { listDirectoryCategories, listDirectorySkills } from '#contract/skill-directory.ts';
import { paths } from '#rules/paths.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function DirectoryPage() {
  const { t } = useTranslation();
  const list = useList(listDirectorySkills, {});
  const narrowing = listDirectoryCategories.input.parse(list.values);

  return (
    <Page title={t('skillsDirectory.title')} description={t('skillsDirectory.text')}>
      <SkillTabs />
      <Categories
        narrowing={narrowing}
        onChoose={(id) => list.set({ categoryId: id ? String(id) : null })}
      />
      <List
        list={list}
        search={t('skillsDirectory.search')}
        keepsChoices
        choices={[
          {
            name: 'show',
            label: t('skillsDirectory.show'),
            options: [
              ['used', t('skillsDirectory.used')],
              ['all', t('skillsDirectory.all')],
            ],
          },
          {
            name: 'sort',
            label: t('list.sort'),
            options: [
              ['people', t('skillsDirectory.byPeople')],
              ['name', t('list.byName')],
            ],
          },
        ]}
        empty={{
          icon: IconSparkles,
          title: t('skillsDirectory.empty'),
          text: t('skillsDirectory.emptyText'),
        }}
      >
        {(skills) => (
          <>
            <SimpleGrid minColWidth={280} autoFlow="auto-fill" spacing="sm">
              {skills.map((skill) => (
                <SkillTile key={skill.id} skill={skill} />
              ))}
            </SimpleGrid>
            <TaxonomyCredit sources={skills.map(({ source }) => source)} />
          </>
        )}
      </List>
    </Page>
  );
}

interface CategoriesProps {
  narrowing: InputOf<typeof listDirectoryCategories>;
  onChoose: (id?: number) => void;
}

function Categories({ narrowing, onChoose }: CategoriesProps) {
  const { t } = useTranslation();
  const query = useQuery({
    ...queryOf(listDirectoryCategories, narrowing),
    placeholderData: keepPreviousData,
  });
  const { path = [], items = [] } = query.data ?? {};
  if (path.length + items.length === 0) return null;

  return (
    <Stack component="nav" aria-label={t('skillsDirectory.categories')} gap="xs">
      {path.length > 0 && (
        <Breadcrumbs separator="›" style={{ flexWrap: 'wrap', rowGap: 4 }}>
          {[{ id: undefined, name: t('skillsDirectory.allCategories') }, ...path].map(
            ({ id, name }) => {
              const isCurrent = id === narrowing.categoryId;
              return (
                <Anchor
                  key={id ?? 0}
                  component="button"
                  type="button"
                  size="sm"
                  ta="start"
                  style={{ whiteSpace: 'normal' }}
                  {...(isCurrent && { c: 'inherit', fw: 650, 'aria-current': true })}
                  onClick={() => onChoose(id)}
                >
                  <bdi>{name}</bdi>
                </Anchor>
              );
            },
          )}
        </Breadcrumbs>
      )}
      <Spoiler maxHeight={109} showLabel={t('skillsDirectory.moreCategories')} hideLabel={null}>
        <Group gap={6} p={3}>
          {items.map(({ id, name, skills }) => (
            <Button
              key={id}
              variant="default"
              size="xs"
              radius="xl"
              maw="100%"
              rightSection={
                <Text span size="xs" c="dimmed">
                  {formatNumber(skills)}
                </Text>
              }
              onClick={() => onChoose(id)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </Group>
      </Spoiler>
    </Stack>
  );
}

const icons = { people: IconUsers, cards: IconBooks, roles: IconBriefcase };

function SkillTile({ skill }: { skill: OutputOf<typeof listDirectorySkills>['items'][number] }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  return (
    <Card component="article" padding="md">
      <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
        <Text fw={650} lh={1.35} miw={0} dir="auto">
          <Link to={paths.skill(skill.id)} className="stretched">
            {skill.name}
          </Link>
        </Text>
        {skill.ownLevel > 0 && (
          <Badge flex="none">{t('skillsDirectory.you', { level: nameOf(skill.ownLevel) })}</Badge>
        )}
      </Group>
      <Text size="sm" c="dimmed" lineClamp={2} mt={4} dir="auto">
        {skill.description}
      </Text>
      <Group gap="md" mt="auto" pt="sm">
        {(['people', 'cards', 'roles'] as const).map((what) => {
          const [Picture, count] = [icons[what], skill[what]];
          return (
            count !== null && (
              <Group key={what} gap={4} c={count > 0 ? undefined : 'dimmed'}>
                <Picture size={15} stroke={1.7} aria-hidden />
                <Text size="xs">{t(`skillsDirectory.${what}`, { count })}</Text>
              </Group>
            )
          );
        })}
      </Group>
    </Card>
  );
}
