import { Alert, Anchor, Button, Card, Grid, Stack, Text } from '@mantine/core';
import { IconAffiliate } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { listCards } from '#contract/learning.ts';
import { listRolesNeeding } from '#contract/skill-directory.ts';
import { getSkillsGraph } from '#contract/skills-graph.ts';
import { getSkill } from '#contract/skills.ts';
import { paths } from '#rules/paths.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillRelations } from '#web/entities/skill/SkillRelations.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Page, Section } from '#web/ui/Page.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { Holders } from './Holders.tsx';
import { OwnStanding } from './OwnStanding.tsx';

export default function SkillPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const id = Number(useParams().id);
  const query = useQuery(queryOf(getSkill, { id }));
  // A skill that has been merged leads to the one that took its place.
  if (query.data && query.data.id !== id)
    return <Navigate to={paths.skill(query.data.id)} replace />;

  return (
    <Loaded query={query} isPage>
      {(skill) => (
        <Page
          key={id}
          title={skill.name}
          description={
            <Stack gap={4} dir="auto">
              <Text size="sm">{skill.categoryPath.join(' › ')}</Text>
              {skill.description}
            </Stack>
          }
          back={{ to: paths.skillsDirectory, label: t('skillsDirectory.title') }}
          actions={
            !skill.isRetired &&
            canUse(getSkillsGraph) && (
              <Button
                component={Link}
                to={paths.skillsGraph({ kind: 'skill', id })}
                variant="default"
                leftSection={<IconAffiliate size={16} aria-hidden />}
              >
                {t('skillPage.graph')}
              </Button>
            )
          }
        >
          {skill.isRetired && <Alert color="gray">{t('skillPage.retired')}</Alert>}
          <OwnStanding skill={skill} />
          <Grid gap="xl">
            <Grid.Col span={{ base: 12, lg: 8 }}>
              <Stack gap="xl">
                <Teaching skillId={id} />
                <Holders skillId={id} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={{ base: 12, lg: 4 }}>
              <Stack gap="xl">
                {canUse(listRolesNeeding) && <Roles skillId={id} />}
                <SkillRelations skill={skill} linkTo={paths.skill} />
                <TaxonomyCredit sources={[skill.source]} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Loaded>
  );
}

function Teaching({ skillId }: { skillId: number }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listCards, { skillId, pageSize: 4 }));
  const count = query.data?.total ?? 0;
  const more = { to: paths.topic(skillId), label: t('skillPage.allLearning', { count }) };
  return (
    <Section title={t('skillPage.teaching')} more={count > 0 ? more : undefined}>
      <Loaded query={query}>
        {({ items }) =>
          count > 0 ? (
            <CardGrid cards={items} view="listview" />
          ) : (
            <NothingYet text={t('topic.none')} />
          )
        }
      </Loaded>
    </Section>
  );
}

const rolesAtOnce = 8;

function Roles({ skillId }: { skillId: number }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const [page, setPage] = useState(1);
  const query = useQuery({
    ...queryOf(listRolesNeeding, { id: skillId, page, pageSize: rolesAtOnce }),
    placeholderData: keepPreviousData,
  });

  return (
    <Section title={t('skillPage.roles')}>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <NothingYet text={t('skillPage.noRoles')} />
          ) : (
            <>
              <Card padding={0} className="divided">
                {items.map(({ id, title, isRequired, level }) => (
                  <Stack key={id} gap={0} px="md" py="xs">
                    <Anchor
                      component={Link}
                      to={paths.role(id)}
                      size="sm"
                      fw={600}
                      c="inherit"
                      dir="auto"
                    >
                      {title}
                    </Anchor>
                    <Text size="xs" c="dimmed">
                      {t(isRequired ? 'skillPage.required' : 'skillPage.optional', {
                        level: nameOf(level),
                      })}
                    </Text>
                  </Stack>
                ))}
              </Card>
              <Pager
                total={Math.ceil(total / rolesAtOnce)}
                value={page}
                siblings={0}
                onChange={setPage}
              />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
