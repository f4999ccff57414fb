import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RankedOpportunity } from '#contract/career.ts';
import type { RankedRole } from '#contract/job-roles.ts';
import { paths } from '#rules/paths.ts';
import { StateBadge } from '#web/entities/application/StateBadge.tsx';
import { PictureView } from '#web/entities/media/PictureView.tsx';
import { CareerTile, TileGrid } from '#web/entities/opportunity/CareerTile.tsx';
import { PhaseBadge } from '#web/entities/opportunity/OpportunityFacts.tsx';
import { namesOf, openingsOf, periodOf } from '#web/entities/opportunity/wording.ts';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { formatDay, formatList } from '#web/lib/format.ts';
import covers from '#web/ui/Cover.module.css';

export function RoleGrid(props: { roles: RankedRole[]; below?: (role: RankedRole) => ReactNode }) {
  const { t } = useTranslation();
  return (
    <>
      <TileGrid>
        {props.roles.map((role) => (
          <CareerTile
            key={role.id}
            type="job_role"
            item={role}
            title={role.title}
            to={paths.role(role.id)}
            facts={[role.family, role.jobLevel?.name ?? null, role.careerTrack?.name ?? null]}
            description={role.description}
            badges={
              <>
                {role.isCurrentRole && <Badge color="gray">{t('career.currentRole')}</Badge>}
                {role.openings > 0 && (
                  <Badge color="blue">{t('career.vacancies', { count: role.openings })}</Badge>
                )}
              </>
            }
          >
            {props.below?.(role)}
          </CareerTile>
        ))}
      </TileGrid>
      <TaxonomyCredit sources={props.roles.map(({ source }) => source)} />
    </>
  );
}

export const OpportunityGrid = ({ items }: { items: RankedOpportunity[] }) => (
  <TileGrid>
    {items.map((item) => (
      <OpportunityTile key={item.id} item={item} />
    ))}
  </TileGrid>
);

function OpportunityTile({ item }: { item: RankedOpportunity }) {
  const { t } = useTranslation();
  const { kind, phase, thumbnail, workplaceModel, schedule, applicationDeadline } = item;
  const places = namesOf(item.locations);
  const departments = formatList(item.departments);
  return (
    <CareerTile
      type={kind}
      item={item}
      title={item.title}
      to={paths.opportunity(item)}
      picture={
        thumbnail && (
          <PictureView
            picture={thumbnail}
            width={160}
            className={`${covers.photo} ${covers.small}`}
          />
        )
      }
      facts={
        kind === 'project'
          ? [
              departments,
              places,
              item.isRemotePossible && t('finder.values.remote.yes'),
              item.timeCommitment,
              periodOf(item),
            ]
          : [
              departments,
              places,
              workplaceModel && t(`finder.values.workplaceModel.${workplaceModel}`),
              schedule && t(`finder.values.schedule.${schedule}`),
            ]
      }
      description={item.description}
      badges={
        <>
          {item.applicationState && <StateBadge state={item.applicationState} />}
          {phase === 'open' ? (
            <Badge color="gray">{openingsOf(item)}</Badge>
          ) : (
            <PhaseBadge phase={phase} />
          )}
          {phase === 'open' && applicationDeadline && !item.applicationState && (
            <Badge color="gray">
              {t('opportunity.applyByDay', { day: formatDay(applicationDeadline) })}
            </Badge>
          )}
        </>
      }
    />
  );
}
