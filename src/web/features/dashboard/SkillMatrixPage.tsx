import { Anchor, VisuallyHidden } from '@mantine/core';
import { IconCircle, IconCircleCheck, IconLayoutGrid, IconArrowDown } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getReview, getSkillMatrix, type MatrixCell } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { matrixWidth } from '#rules/skill-assessments.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { depthChoice } from '#web/entities/team/parts.tsx';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty } from '#web/ui/states.tsx';
import { PeopleGrid, StateCell } from './PeopleGrid.tsx';

export default function SkillMatrixPage() {
  const { t } = useTranslation();
  const mayReview = useCanUse()(getReview);
  const found = useList(getSkillMatrix, {});
  // Another filter gives other columns, of which there may be fewer pages.
  const list: typeof found = {
    ...found,
    set: (changes) =>
      found.set('q' in changes || 'page' in changes ? changes : { ...changes, across: null }),
  };
  const { skills = [], skillCount = 0, roles = [], teamSize = 0 } = list.query.data ?? {};
  const empty = {
    icon: IconLayoutGrid,
    title: t('rating.matrix.empty'),
    text: t('rating.matrix.emptyText'),
  };
  const choices: Choice[] = [
    depthChoice(),
    {
      name: 'roleId',
      label: t('rating.matrix.role'),
      options: [
        ['', t('rating.matrix.anyRole')],
        ...roles.map(({ id, name }) => [String(id), name] as const),
      ],
    },
    {
      name: 'skills',
      label: t('list.show'),
      options: [
        ['required', t('rating.matrix.required')],
        ['held', t('rating.matrix.held')],
      ],
    },
  ];
  const columns = skills.map(({ id, name, required, met, held }) => ({
    id,
    title: name,
    share: required > 0 ? met / required : held / teamSize,
    detail:
      required > 0
        ? t('rating.matrix.met', { met, required })
        : t('rating.matrix.heldBy', { held, all: teamSize }),
  }));

  return (
    <TeamPage name={t('rating.matrix.title')}>
      <Section title={t('rating.matrix.title')} description={t('rating.matrix.text')}>
        <List list={list} search={t('rating.searchPeople')} choices={choices} empty={empty}>
          {(items) =>
            skillCount === 0 ? (
              <Empty {...empty} />
            ) : (
              <PeopleGrid
                texts="rating.matrix"
                across={Number(list.values.across)}
                width={matrixWidth}
                count={skillCount}
                columns={columns}
                rows={items.map(({ person: { id, name, jobTitle }, cells }) => ({
                  id,
                  heading: (
                    <PersonLine name={name} detail={jobTitle}>
                      {mayReview ? (
                        <Anchor component={Link} to={paths.skillReview(id)} c="inherit" inherit>
                          {name}
                        </Anchor>
                      ) : undefined}
                    </PersonLine>
                  ),
                  cell: (column) => <Cell cell={cells.find(({ skillId }) => skillId === column)} />,
                }))}
              />
            )
          }
        </List>
        <TaxonomyCredit sources={skills.map(({ source }) => source)} />
      </Section>
    </TeamPage>
  );
}

const looks = {
  met: { colour: 'green', Picture: IconCircleCheck },
  below: { colour: 'orange', Picture: IconArrowDown },
  extra: { colour: 'gray', Picture: IconCircle },
};

function Cell({ cell }: { cell: MatrixCell | undefined }) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  if (!cell) return <VisuallyHidden>{t('rating.matrix.blank')}</VisuallyHidden>;
  const { level, requiredLevel, isVerified } = cell;
  const state = requiredLevel === null ? 'extra' : level >= requiredLevel ? 'met' : 'below';
  const detail =
    state === 'below'
      ? t('rating.matrix.needs', { level: nameOf(requiredLevel ?? 0) })
      : isVerified && t('evidence.verified');
  return (
    <StateCell {...looks[state]} detail={detail}>
      {nameOf(level)}
      {state !== 'below' && <VisuallyHidden>{t(`rating.matrix.states.${state}`)}</VisuallyHidden>}
    </StateCell>
  );
}
