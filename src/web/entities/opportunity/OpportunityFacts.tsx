import { Anchor, Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { careerAccess, type OpportunityPhase } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import { formatDay, formatList, languageName } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { namesOf, openingsOf, periodOf } from './wording.ts';

const phaseColours = {
  draft: 'gray',
  scheduled: 'blue',
  open: 'green',
  expired: 'orange',
  closed: 'gray',
};

export function PhaseBadge({ phase }: { phase: OpportunityPhase }) {
  const { t } = useTranslation();
  return <Badge color={phaseColours[phase]}>{t(`opportunity.phases.${phase}`)}</Badge>;
}

/** Every field of a vacancy or a project that has a value, but for its description and skills. */
export function OpportunityFacts({ opportunity }: { opportunity: Opportunity }) {
  const { t } = useTranslation();
  const seesRoles = useCanUse()(careerAccess.job_role);
  const { kind, workplaceModel, jobType, schedule, certificate, jobRoles } = opportunity;
  const { applicationDeadline: deadline, timeZone } = opportunity;

  const roles = jobRoles.map(({ id, name }) => (
    <Anchor key={id} component={Link} to={paths.role(id)} display="block" inherit>
      {name}
    </Anchor>
  ));
  return (
    <Facts
      facts={[
        [t('finder.facets.locations'), namesOf(opportunity.locations)],
        [
          t('finder.facets.workplaceModel'),
          workplaceModel
            ? t(`finder.values.workplaceModel.${workplaceModel}`)
            : opportunity.isRemotePossible && t('finder.values.remote.yes'),
        ],
        [t('finder.facets.jobType'), jobType && t(`finder.values.jobType.${jobType}`)],
        [t('finder.facets.schedule'), schedule && t(`finder.values.schedule.${schedule}`)],
        [t('opportunity.when'), periodOf(opportunity)],
        [t('opportunity.timeCommitment'), opportunity.timeCommitment],
        [t('projects.places'), !opportunity.applyUrl && openingsOf(opportunity)],
        [
          t('opportunity.applyBy'),
          deadline &&
            t('opportunity.endOfDay', { day: formatDay(deadline), zone: zoneName(timeZone) }),
        ],
        [t('finder.facets.level'), opportunity.jobLevel?.name],
        [t('finder.facets.careerTrack'), opportunity.careerTrack?.name],
        [t(`opportunity.roles.${kind}`), seesRoles && roles.length > 0 ? roles : namesOf(jobRoles)],
        [t('finder.facets.units'), namesOf(opportunity.divisions)],
        [t('finder.facets.languages'), formatList(opportunity.languages.map(languageName))],
        [t('finder.facets.timezone'), formatList(opportunity.timeZones.map(zoneName))],
        [
          t('opportunity.certificate'),
          certificate && (
            <Anchor component={Link} to={paths.card(certificate)} inherit>
              {certificate.title}
            </Anchor>
          ),
        ],
        [t(`opportunity.owners.${kind}`), namesOf(opportunity.owners)],
        [t('opportunity.reference'), opportunity.reference],
      ]}
    />
  );
}
