import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import type { Project } from '#contract/projects.ts';
import { opportunityLimits } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { useDates } from '#web/lib/format.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Page } from '#web/ui/Page.tsx';
import { WithProject } from './parts.tsx';
import { ProjectForm } from './ProjectForm.tsx';

export default function NewProjectPage() {
  const originalId = useSearchParams()[0].get('duplicate');
  if (!originalId) return <NewProject />;
  return (
    <WithProject id={originalId} toManage>
      {(original) => <NewProject key={original.id} original={original} />}
    </WithProject>
  );
}

function NewProject({ original }: { original?: Project }) {
  const { t } = useTranslation();
  const { id, name } = useSignedIn().user;
  const { timeZone } = useDates();
  const start = original
    ? {
        ...original,
        title: t('projects.copyOf', { title: original.title }).slice(0, opportunityLimits.title),
        startDate: null,
        endDate: null,
        applicationDeadline: null,
      }
    : { timeZone, owners: [{ id, name, jobTitle: null }] };
  return (
    <Page
      title={t(original ? 'projects.duplicateTitle' : 'projects.post')}
      description={t(original ? 'projects.duplicateText' : 'projects.postText')}
      back={{ to: paths.ownedProjects, label: t('projects.mine') }}
      isNarrow
    >
      <ProjectForm start={start} duplicateOf={original?.id} />
    </Page>
  );
}
