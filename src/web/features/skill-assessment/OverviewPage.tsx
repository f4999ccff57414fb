import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import {
  type AssessedSkill,
  assessOwnSkills,
  getOwnAssessment,
} from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Figures } from '#web/ui/Figures.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AskButton } from './AskDialog.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { ChartKey, RatingBars } from './RatingsChart.tsx';
import { NoSkills, SkillGroups } from './SkillGroups.tsx';

export default function OverviewPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const query = useQuery(queryOf(getOwnAssessment, {}));
  const mayRate = canUse(assessOwnSkills);
  const actions = (
    <>
      <AskButton isMain={!mayRate} />
      {mayRate && (
        <Button component={Link} to={paths.selfAssessment}>
          {t('rating.rateOwn')}
        </Button>
      )}
    </>
  );
  return (
    <AssessmentPage tab="overview" actions={actions}>
      <Loaded query={query}>
        {({ skills }) => (skills.length === 0 ? <NoSkills /> : <Chart skills={skills} />)}
      </Loaded>
    </AssessmentPage>
  );
}

function Chart({ skills }: { skills: AssessedSkill[] }) {
  const { t } = useTranslation();
  const required = skills.filter(
    ({ skillType, isOptional }) => skillType === 'job_role_skill' && !isOptional,
  );
  const met = required.filter(({ level, requiredLevel }) => level >= (requiredLevel ?? 0));
  const counts = [
    ['met', met.length],
    ['below', required.length - met.length],
    ['verified', skills.filter(({ isVerified }) => isVerified).length],
    ['unrated', skills.filter(({ selfLevel }) => selfLevel === null).length],
  ] as const;
  return (
    <>
      <Figures
        figures={counts
          .slice(required.length > 0 ? 0 : 2)
          .map(([name, value]) => ({ label: t(`rating.figures.${name}`), value }))}
      />
      {skills.some(({ requiredLevel }) => requiredLevel) && <ChartKey />}
      <SkillGroups skills={skills}>{(skill) => <RatingBars skill={skill} />}</SkillGroups>
    </>
  );
}
