import { Button, Stack, Text } from '@mantine/core';
import { IconUserCheck, IconUsersGroup } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getOwnAssessment, listReviewees } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { Due } from '#web/entities/assignment/Due.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { NamedLevel } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { AskButton } from './AskDialog.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';

export default function ReviewsPage() {
  const isManager = useCanUse()(listReviewees);
  return (
    <AssessmentPage tab="reviews" actions={<AskButton isForReview isMain={!isManager} />}>
      {isManager && <Reviewees />}
      <OwnReview />
    </AssessmentPage>
  );
}

function OwnReview() {
  const { t } = useTranslation();
  const { date } = useDates();
  const query = useQuery({
    ...queryOf(getOwnAssessment, {}),
    select: ({ skills }) => skills.filter(({ managerLevel }) => managerLevel !== null),
  });
  return (
    <Section title={t('rating.review.own')} description={t('rating.review.ownText')}>
      <Loaded query={query}>
        {(skills) =>
          skills.length === 0 ? (
            <Empty icon={IconUserCheck} title={t('rating.review.empty')} />
          ) : (
            <DataTable
              rows={skills}
              columns={[
                { label: t('skills.skill'), cell: (skill) => <SkillLink skill={skill} /> },
                {
                  label: t('rating.review.managerRating'),
                  cell: (skill) => (
                    <NamedLevel level={skill.managerLevel ?? 0} needed={skill.requiredLevel} />
                  ),
                },
                {
                  label: t('rating.comment'),
                  width: '55%',
                  cell: ({ review }) =>
                    review && (
                      <Stack gap={2}>
                        {review.comment && <WrittenText size="sm">{review.comment}</WrittenText>}
                        <Text size="xs" c="dimmed">
                          {t('rating.review.by', { name: review.by.name, date: date(review.at) })}
                        </Text>
                      </Stack>
                    ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

function Reviewees() {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listReviewees, {});
  return (
    <Section
      title={t('rating.review.team')}
      more={{ to: paths.teamSkills, label: t('rating.matrix.title') }}
    >
      <List
        list={list}
        search={t('rating.searchPeople')}
        empty={{ icon: IconUsersGroup, title: t('rating.review.noReports') }}
      >
        {(people) => (
          <DataTable
            rows={people}
            columns={[
              {
                label: t('assignments.person'),
                cell: ({ name, jobTitle }) => <PersonLine name={name} detail={jobTitle} />,
              },
              {
                label: t('rating.review.last'),
                cell: ({ reviewedAt }) =>
                  reviewedAt ? date(reviewedAt) : t('rating.review.never'),
              },
              {
                label: t('rating.review.asked'),
                cell: ({ due, isOverdue }) => due && <Due due={due} isOverdue={isOverdue} />,
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: ({ id, name, due }) => (
                  <Button
                    component={Link}
                    to={paths.skillReview(id)}
                    size="xs"
                    variant={due ? undefined : 'default'}
                    aria-label={t('rating.review.title', { name })}
                  >
                    {t('rating.review.start')}
                  </Button>
                ),
              },
            ]}
          />
        )}
      </List>
    </Section>
  );
}
