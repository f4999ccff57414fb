import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import {
  createProject,
  deleteProject,
  setProjectStatus,
  type Project,
} from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { codedText } from '#web/lib/error-text.ts';
import { confirmDone, refreshAll, reportFailure, showFailure } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

export function ProjectActions({ project }: { project: Project }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { id, title, status } = project;
  const [asking, setAsking] = useState<'close' | 'delete'>();

  const change = useMutation({
    async mutationFn(action: 'publish' | 'close' | 'delete') {
      if (action === 'delete') {
        await call(deleteProject, { id });
        // Its page is left first, or it would be read again.
        await navigate(paths.ownedProjects, { replace: true });
      } else
        await call(setProjectStatus, { id, status: action === 'close' ? 'closed' : 'published' });
      await refreshAll();
      confirmDone(t(`projects.done.${action}`));
    },
    onSettled: () => setAsking(undefined),
    onError(error) {
      const [cause] = problemOf(error)?.errors ?? [];
      if (!cause) return reportFailure(error);
      // No form is open to show which field is meant.
      const field = t(`projects.form.${cause.field}`, { defaultValue: cause.field });
      const fault = codedText('fieldErrors', cause, cause.message);
      showFailure(t('projects.editFirst', { field, fault }));
    },
  });

  return (
    <>
      {status !== 'closed' && (
        <Button
          variant="default"
          onClick={() => setAsking(status === 'draft' ? 'delete' : 'close')}
        >
          {t(status === 'draft' ? 'projects.delete.action' : 'projects.close.action')}
        </Button>
      )}
      {useCanUse()(createProject) && (
        <Button variant="default" component={Link} to={`${paths.newProject}?duplicate=${id}`}>
          {t('projects.duplicate')}
        </Button>
      )}
      <Button variant="default" component={Link} to={paths.opportunity(project, 'edit')}>
        {t('common.edit')}
      </Button>
      {status !== 'published' && (
        <Button loading={change.isPending && !asking} onClick={() => change.mutate('publish')}>
          {t(status === 'draft' ? 'projects.publish' : 'projects.reopen')}
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          title={t(`projects.${asking}.title`, { title })}
          text={t(`projects.${asking}.text`)}
          confirmLabel={t(`projects.${asking}.action`)}
          isPending={change.isPending}
          onConfirm={() => change.mutate(asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
