import { Card, Stack, Text, Textarea } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { getReview, type Review, reviewSkills } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { ratingLimits } from '#rules/skill-assessments.ts';
import { formatDay, formatList, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';
import { LevelChoice, LevelGuide } from './LevelChoice.tsx';
import { RatingsBar } from './RatingsBar.tsx';
import { ChartKey, RatingBars } from './RatingsChart.tsx';
import { SkillGroups } from './SkillGroups.tsx';

export default function ReviewPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getReview, { personId: Number(useParams().personId) }));
  return (
    <Loaded query={query} isPage>
      {(review) => (
        <Page
          title={t('rating.review.title', { name: review.person.name })}
          description={t('rating.review.text')}
          back={{ to: paths.skillReviews, label: t('rating.review.team') }}
        >
          {review.request && <Request name={review.person.name} request={review.request} />}
          {review.skills.length === 0 ? (
            <Empty
              icon={IconSparkles}
              title={t('rating.review.noSkills', { name: review.person.name })}
            />
          ) : (
            <ReviewForm key={review.person.id} {...review} />
          )}
        </Page>
      )}
    </Loaded>
  );
}

function Request({ name, request }: { name: string; request: NonNullable<Review['request']> }) {
  const { t } = useTranslation();
  const skills = formatList(request.skills.map((skill) => skill.name));
  return (
    <Card padding="md">
      <Text size="sm" fw={600}>
        {t('rating.review.request', { name, skills, date: formatDay(request.due.day) })}
      </Text>
      {request.message && <WrittenText size="sm">{request.message}</WrittenText>}
    </Card>
  );
}

type Drafts = Record<number, { level: number; comment: string }>;
const blank = { level: 0, comment: '' };

function ReviewForm({ person, skills }: Review) {
  const { t } = useTranslation();
  const { date } = useDates();
  const navigate = useNavigate();
  const mayRate = useCanUse()(reviewSkills);
  const ratingsIn = (drafts: Drafts) =>
    skills
      .map(({ id }) => ({ skillId: id, ...(drafts[id] ?? blank) }))
      .filter(({ level }) => level > 0);
  const none: Drafts = {};
  const form = useApiForm(reviewSkills, {
    initialValues: { drafts: none },
    toInput: ({ drafts }) => ({ personId: person.id, ratings: ratingsIn(drafts) }),
    onSuccess() {
      confirmDone(t('rating.review.sent', { name: person.name }));
      return navigate(paths.skillReviews, afterSaving);
    },
  });
  const { drafts } = form.fields.values;
  const count = ratingsIn(drafts).length;
  const change = (id: number, changes: Partial<typeof blank>) =>
    form.fields.setValues({ drafts: { ...drafts, [id]: { ...blank, ...drafts[id], ...changes } } });

  return (
    <Form
      form={form}
      actions={
        mayRate && (
          <RatingsBar count={count} label={t('rating.review.send')} isPending={form.isPending} />
        )
      }
    >
      <UnsavedChanges isDirty={count > 0} />
      <LevelGuide />
      {skills.some(({ requiredLevel }) => requiredLevel) && <ChartKey />}
      <SkillGroups skills={skills} reader="other">
        {(skill) => {
          const { id, name, review } = skill;
          const { level, comment } = drafts[id] ?? blank;
          return (
            <Stack gap="sm">
              <RatingBars skill={skill} />
              {review?.comment && (
                <div>
                  <WrittenText size="sm">{review.comment}</WrittenText>
                  <Text size="xs" c="dimmed">
                    {t('rating.review.by', { name: review.by.name, date: date(review.at) })}
                  </Text>
                </div>
              )}
              <LevelChoice
                label={t('rating.ratingOf', { skill: name })}
                noneLabel={t('rating.review.skip')}
                value={level}
                isDisabled={!mayRate}
                onChange={(next) => change(id, { level: next })}
              />
              {level > 0 && (
                <Textarea
                  aria-label={t('rating.review.commentOn', { skill: name })}
                  placeholder={t('rating.review.commentHint')}
                  autosize
                  dir="auto"
                  maxLength={ratingLimits.commentLength}
                  value={comment}
                  onChange={(event) => change(id, { comment: event.currentTarget.value })}
                />
              )}
            </Stack>
          );
        }}
      </SkillGroups>
    </Form>
  );
}
