import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  type AssessedSkill,
  assessOwnSkills,
  getOwnAssessment,
} from '#contract/skill-assessments.ts';
import { confirmDone, queryOf, refreshAll } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { LevelChoice, LevelGuide } from './LevelChoice.tsx';
import { RatingsBar } from './RatingsBar.tsx';
import { NoSkills, SkillGroups } from './SkillGroups.tsx';

export default function SelfAssessmentPage() {
  const query = useQuery(queryOf(getOwnAssessment, {}));
  return (
    <AssessmentPage tab="personal">
      <Loaded query={query}>
        {({ skills }) => (skills.length === 0 ? <NoSkills /> : <OwnRatings skills={skills} />)}
      </Loaded>
    </AssessmentPage>
  );
}

function OwnRatings({ skills }: { skills: AssessedSkill[] }) {
  const { t } = useTranslation();
  const mayRate = useCanUse()(assessOwnSkills);
  const changesIn = (chosen: Record<number, number>) =>
    skills.flatMap(({ id, selfLevel }) => {
      const level = chosen[id];
      return level === undefined || level === (selfLevel ?? 0)
        ? []
        : [{ skillId: id, level: level || null }];
    });
  const none: Record<number, number> = {};
  const form = useApiForm(assessOwnSkills, {
    initialValues: { chosen: none },
    toInput: ({ chosen }) => ({ ratings: changesIn(chosen) }),
    async onSuccess() {
      // First, or the old ratings would show for a moment.
      await refreshAll();
      form.fields.setValues({ chosen: none });
      confirmDone(t('rating.ownSaved'));
    },
  });
  const { chosen } = form.fields.values;
  const count = changesIn(chosen).length;

  return (
    <Form
      form={form}
      actions={
        mayRate && (
          <RatingsBar count={count} label={t('rating.saveOwn')} isPending={form.isPending} />
        )
      }
    >
      <UnsavedChanges isDirty={count > 0} />
      <LevelGuide />
      <SkillGroups skills={skills}>
        {({ id, name, selfLevel }) => (
          <LevelChoice
            label={t('skills.ownLevelIn', { skill: name })}
            noneLabel={t('rating.notRated')}
            value={chosen[id] ?? selfLevel ?? 0}
            isDisabled={!mayRate}
            onChange={(level) => form.fields.setValues({ chosen: { ...chosen, [id]: level } })}
          />
        )}
      </SkillGroups>
    </Form>
  );
}
