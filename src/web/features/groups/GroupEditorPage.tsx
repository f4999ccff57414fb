import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { getGroup } from '#contract/groups.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { GroupForm } from './GroupForm.tsx';

export default function GroupEditorPage() {
  const { t } = useTranslation();
  const { slug } = useParams();
  const query = useQuery({ ...queryOf(getGroup, { id: slug ?? '' }), enabled: slug !== undefined });
  if (!slug)
    return (
      <Page title={t('groups.create')} back={{ to: paths.groups, label: t('nav.groups') }} isNarrow>
        <GroupForm />
      </Page>
    );

  return (
    <Loaded query={query} isPage>
      {(group) =>
        group.actions.includes('edit') ? (
          <Page
            title={t('groups.editTitle')}
            back={{ to: paths.group(group), label: group.name }}
            isNarrow
          >
            <GroupForm group={group} />
          </Page>
        ) : (
          <Navigate to={paths.group(group)} replace />
        )
      }
    </Loaded>
  );
}
