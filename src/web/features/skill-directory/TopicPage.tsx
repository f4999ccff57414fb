import { Button, Card, Text } from '@mantine/core';
import { IconBooks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router';
import { idParam } from '#contract/common.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { listGoals } from '#contract/goals.ts';
import { listCards } from '#contract/learning.ts';
import { getOwnStanding, listDirectorySkills } from '#contract/skill-directory.ts';
import { getSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillPicker } from '#web/entities/skill/SkillPicker.tsx';
import { SkillChips } from '#web/entities/skill/SkillRelations.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { OwnStanding } from './OwnStanding.tsx';

export default function TopicPage() {
  const id = idParam.safeParse(useSearchParams()[0].get('skillId')).data;
  const query = useQuery({ ...queryOf(getSkill, { id: id ?? 0 }), enabled: id !== undefined });
  if (id === undefined) return <ChooseTopic />;
  if (query.data && query.data.id !== id)
    return <Navigate to={paths.topic(query.data.id)} replace />;
  return (
    <Loaded query={query} isPage>
      {(skill) => <Topic key={id} skill={skill} />}
    </Loaded>
  );
}

function ChooseTopic() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { items: goals = [] } = useQuery(queryOf(listGoals, {})).data ?? {};
  return (
    <Page title={t('topic.title')} description={t('topic.text')} isNarrow>
      <Card>
        <SkillPicker
          label={t('topic.pick')}
          chosenIds={[]}
          onPick={({ id }) => void navigate(paths.topic(id))}
        />
      </Card>
      {goals.length > 0 && (
        <Section title={t('topic.goals')}>
          <SkillChips skills={goals} linkTo={paths.topic} />
        </Section>
      )}
    </Page>
  );
}

function Topic({ skill }: { skill: OutputOf<typeof getSkill> }) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const canUse = useCanUse();
  const list = useList(listCards, { skillId: skill.id, pageSize: 12 });
  const nearby = [...skill.related, ...skill.narrower, ...skill.broader];

  return (
    <Page
      title={t('topic.titleOf', { skill: skill.name })}
      description={<bdi>{skill.description}</bdi>}
      actions={
        canUse(listDirectorySkills) && (
          <Button component={Link} to={paths.skill(skill.id)} variant="default">
            {t('skillPage.open')}
          </Button>
        )
      }
    >
      <OwnStanding skill={skill} />
      <NextStep skillId={skill.id} />
      <Section title={t('topic.all')}>
        <List
          // The skill is what the page is about, and not a filter to clear.
          list={{ ...list, chosenNames: list.chosenNames.filter((name) => name !== 'skillId') }}
          search={t('content.search')}
          choices={[
            {
              name: 'skillLevel',
              label: t('skills.level'),
              options: [
                ['', t('skillPage.anyLevel')],
                ...levels.map(({ level, name }) => [String(level), name] as const),
              ],
            },
            {
              name: 'sort',
              label: t('list.sort'),
              options: [
                ['newest', t('list.newest')],
                ['shortest', t('content.shortest')],
              ],
            },
          ]}
          empty={{ icon: IconBooks, title: t('topic.none'), text: t('topic.noneText') }}
        >
          {(cards) => (
            <CardGrid
              cards={cards}
              footer={({ skills }) => (
                <Text size="xs" fw={600}>
                  {t('topic.upTo', {
                    level: nameOf(skills.find(({ id }) => id === skill.id)?.level ?? 0),
                  })}
                </Text>
              )}
            />
          )}
        </List>
      </Section>
      {nearby.length > 0 && (
        <Section title={t('topic.nearby')}>
          <SkillChips
            skills={[...new Map(nearby.map((one) => [one.id, one])).values()]}
            linkTo={paths.topic}
          />
        </Section>
      )}
      <TaxonomyCredit sources={[skill.source]} />
    </Page>
  );
}

/** The shortest ways to the level above one's own. */
function NextStep({ skillId }: { skillId: number }) {
  const { t } = useTranslation();
  const { levels, nameOf } = useLevels();
  const held = useQuery(queryOf(getOwnStanding, { skillId })).data?.level;
  const skillLevel = (held ?? levels.length) + 1;
  const query = useQuery({
    ...queryOf(listCards, { skillId, skillLevel, sort: 'shortest', pageSize: 10 }),
    enabled: skillLevel <= levels.length,
  });
  const cards = query.data?.items.filter(({ progress }) => progress.state !== 'completed') ?? [];
  return (
    cards.length > 0 && (
      <Section
        title={t('topic.next')}
        description={t('topic.nextText', { level: nameOf(skillLevel) })}
      >
        <CardGrid cards={cards.slice(0, 3)} view="listview" />
      </Section>
    )
  );
}
