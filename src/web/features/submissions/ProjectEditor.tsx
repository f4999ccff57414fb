import { Checkbox, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { projectPart, submissionPieces, type ProjectPart } from '#contract/assessment-parts.ts';
import { listNamedReviewers } from '#contract/submissions.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { PeoplePicker } from '#web/entities/card/PeoplePicker.tsx';
import { useNames } from '#web/entities/card/use-names.ts';
import { queryOf } from '#web/lib/queries.ts';

const emptyProject = projectPart.parse({});

export default function ProjectEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const project = fields.project ?? emptyProject;
  const change = (changes: Partial<ProjectPart>) => set({ project: { ...project, ...changes } });
  const { named, keep } = useNames(
    useQuery(queryOf(listNamedReviewers, { id: card.id })).data?.items,
  );

  return (
    <Stack>
      <BodyEditor {...props} label={t('project.brief')} isTall />
      <Checkbox.Group
        label={t('project.requires')}
        description={t('project.requiresText')}
        value={project.requires}
        onChange={(requires) => change({ requires })}
      >
        <Group mt="xs">
          {submissionPieces.map((piece) => (
            <Checkbox key={piece} value={piece} label={t(`project.pieces.${piece}`)} />
          ))}
        </Group>
      </Checkbox.Group>
      <PeoplePicker
        label={t('project.reviewers')}
        description={t('project.reviewersText')}
        error={errorAt('project.reviewerIds')}
        chosen={named(project.reviewerIds)}
        onChange={(chosen) => change({ reviewerIds: keep(chosen) })}
      />
    </Stack>
  );
}
