import { Button, Switch } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { addMark, getCareerSummary } from '#contract/career.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { paths } from '#rules/paths.ts';
import { RoutesLink } from '#web/entities/opportunity/RoutesLink.tsx';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { RoleGrid } from './tiles.tsx';

export function Aspirations({ max }: { max: number }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(listJobRoles, { bucket: 'aspired' }));
  return (
    <Section
      title={t('career.aspirations')}
      description={t('career.aspirationsText', { count: max })}
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length > 0 ? (
            <RoleGrid
              roles={items}
              below={({ id, title, isCurrentRole }) => (
                <>
                  {!isCurrentRole && <RoutesLink roleId={id} variant="light" size="xs" mb="xs" />}
                  <ShareAspiration roleId={id} title={title} />
                </>
              )}
            />
          ) : (
            <Empty
              icon={IconFlag}
              title={t('career.noAspirations')}
              text={t('career.noAspirationsText')}
              action={
                <Button component={Link} to={paths.roles} variant="light">
                  {t('career.exploreRoles')}
                </Button>
              }
            />
          )
        }
      </Loaded>
    </Section>
  );
}

/** Nothing, unless the reader aspires to the role and has a manager. */
export function ShareAspiration({ roleId, title }: { roleId: number; title: string }) {
  const { t } = useTranslation();
  const summary = useQuery(queryOf(getCareerSummary, {})).data;
  const share = useAction(addMark);
  const aspiration = summary?.aspirations.find((one) => one.roleId === roleId);
  if (!summary?.manager || !aspiration) return null;

  const { name } = summary.manager;
  return (
    <Switch
      size="xs"
      pos="relative"
      mt={4}
      mb="xs"
      label={t('career.shareWith', { name })}
      aria-label={t('career.shareRoleWith', { name, title })}
      checked={share.isPending ? share.variables.isShared : aspiration.isShared}
      onChange={({ currentTarget: { checked } }) =>
        share.mutate({ type: 'job_role', id: roleId, mark: 'aspire', isShared: checked })
      }
    />
  );
}
