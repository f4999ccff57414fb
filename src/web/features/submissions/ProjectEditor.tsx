import { Checkbox, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { projectPart, submissionPieces, type ProjectPart } from '#contract/assessment-parts.ts';
import { listAudiencePeople } from '#contract/authoring.ts';
import { listNamedReviewers } from '#contract/submissions.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { call } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';

const emptyProject = projectPart.parse({});

export default function ProjectEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const project = fields.project ?? emptyProject;
  const change = (changes: Partial<ProjectPart>) => set({ project: { ...project, ...changes } });
  const saved = useQuery(queryOf(listNamedReviewers, { id: card.id })).data?.items ?? [];
  const [picked, setPicked] = useState(saved);
  const nameOf = (id: number) => [...picked, ...saved].find((person) => person.id === id)?.name;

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
      <MultiPicker
        name={listAudiencePeople.name}
        label={t('project.reviewers')}
        description={t('project.reviewersText')}
        placeholder={t('groups.searchPeople')}
        error={errorAt('project.reviewerIds')}
        search={(q) => call(listAudiencePeople, { q })}
        detail={({ jobTitle }) => jobTitle}
        chosen={project.reviewerIds.map((id) => ({ id, name: nameOf(id) ?? t('common.loading') }))}
        onChange={(chosen) => {
          setPicked(chosen.filter(({ name }) => name !== t('common.loading')));
          change({ reviewerIds: chosen.map(({ id }) => id) });
        }}
      />
    </Stack>
  );
}
