import { ThemeIcon } from '@mantine/core';
import { type Icon, IconBriefcase, IconRocket } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listJobRoles } from '#contract/job-roles.ts';
import { searchMentors } from '#contract/mentors.ts';
import { findPlanProjects, type PlanView } from '#contract/plans.ts';
import { skillsOf, skillsSearched } from '#rules/plans.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatList } from '#web/lib/format.ts';
import { ChoiceCard } from '#web/ui/ChoiceCard.tsx';
import { SearchDialog } from '#web/ui/SearchDialog.tsx';
import { type StepProps, useChange } from '../step/step-props.ts';

interface Closing {
  onClose: () => void;
}

const pageSize = 8;

const Picture = ({ icon: Shape }: { icon: Icon }) => (
  <ThemeIcon variant="light" size={34} radius="xl">
    <Shape size={18} aria-hidden />
  </ThemeIcon>
);

export function AddStepDialog({ plan, onClose }: Closing & { plan: PlanView }) {
  const { t } = useTranslation();
  const { change, isPending } = useChange(plan, onClose);
  const isTaken = (id: number) => plan.steps.some(({ role }) => role.id === id);
  return (
    <SearchDialog
      title={t('plans.addStep.title', { role: plan.role.title })}
      searchLabel={t('plans.addStep.search')}
      queryKey={[listJobRoles.name]}
      search={(q) => call(listJobRoles, { q, pageSize })}
      onClose={onClose}
    >
      {({ id, title, match }) => (
        <ChoiceCard
          key={id}
          picture={<Picture icon={IconBriefcase} />}
          title={title}
          text={
            isTaken(id)
              ? t('plans.inPlan')
              : match
                ? t('plans.match.stepNow', { now: match.score })
                : t('career.noScore')
          }
          isDisabled={isTaken(id) || isPending}
          onClick={() => change({ type: 'addStep', roleId: id })}
        />
      )}
    </SearchDialog>
  );
}

export function AddMentorDialog({ plan, step, onClose }: StepProps & Closing) {
  const { t } = useTranslation();
  const { change, isPending } = useChange(plan, onClose);
  const isTaken = (id: number) => step.mentors.some((one) => one.id === id);
  const skills = skillsOf(step)
    .flatMap(({ state, skill }) => (state === 'open' ? skill.id : []))
    .slice(0, skillsSearched)
    .join();
  return (
    <SearchDialog
      title={t('plans.mentors.add')}
      searchLabel={t('plans.mentors.search')}
      noneText={t('plans.mentors.noneFound')}
      queryKey={[searchMentors.name, skills]}
      search={(q) => call(searchMentors, { pageSize, ...(q ? { q } : { skills }) })}
      onClose={onClose}
    >
      {({ id, name, jobTitle, reasons, freePlaces, mentorship }) => (
        <ChoiceCard
          key={id}
          picture={<PersonAvatar name={name} />}
          title={name}
          text={joinFacts([
            jobTitle,
            reasons.skills.length > 0 &&
              t('plans.mentors.offers', { names: formatList(reasons.skills) }),
            isTaken(id)
              ? t('plans.inPlan')
              : freePlaces === 0 && !mentorship && t('plans.mentors.states.unavailable'),
          ])}
          isDisabled={isTaken(id) || isPending}
          onClick={() =>
            change({ type: 'addCompanion', roleId: step.role.id, list: 'mentors', id })
          }
        />
      )}
    </SearchDialog>
  );
}

export function AddProjectDialog({ plan, step, onClose }: StepProps & Closing) {
  const { t } = useTranslation();
  const { change, isPending } = useChange(plan, onClose);
  const isTaken = (id: number) => step.projects.some((one) => one.id === id);
  const roleId = step.role.id;
  return (
    <SearchDialog
      title={t('plans.projects.add')}
      searchLabel={t('plans.projects.search')}
      noneText={t('plans.projects.noneFound')}
      queryKey={[findPlanProjects.name, plan.id, roleId]}
      search={(q) => call(findPlanProjects, { id: plan.id, roleId, q, pageSize })}
      onClose={onClose}
    >
      {({ id, title, skills }) => (
        <ChoiceCard
          key={id}
          picture={<Picture icon={IconRocket} />}
          title={title}
          text={
            isTaken(id)
              ? t('plans.inPlan')
              : skills.length > 0
                ? t('plans.projects.uses', { names: formatList(skills) })
                : t('plans.projects.usesNone')
          }
          isDisabled={isTaken(id) || isPending}
          onClick={() => change({ type: 'addCompanion', roleId, list: 'projects', id })}
        />
      )}
    </SearchDialog>
  );
}
