import { Anchor, Group, Title } from '@mantine/core';
import { IconBriefcase, IconSparkles, IconUser } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import type { Neighbour } from '#contract/skills-graph.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import type { Branch } from './layout.ts';

export const kindIcons = { person: IconUser, skill: IconSparkles, role: IconBriefcase };

/** Returns the address of another part of the graph, in the same view. */
export function useGraphAddress() {
  const view = useSearchParams()[0].get('view');
  return ({ kind, id }: { kind: string; id: number }, branch?: string) =>
    `?${new URLSearchParams({ kind, id: String(id), ...(branch && { branch }), ...(view && { view }) })}`;
}

/** Returns the words for a node's link to the centre. */
export function useLinkWords() {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  return ({ level, shared }: Neighbour) =>
    level ? nameOf(level) : shared ? t('skillsGraph.shared', { shared, count: shared }) : '';
}

/** `more` is the address of the whole branch, unless that is where the reader is. */
export function BranchHeading({ branch, more }: { branch: Branch; more: string | undefined }) {
  const { t } = useTranslation();
  const name = t(`skillsGraph.branches.${branch.key}`);
  const count = branch.total;
  return (
    <Group justify="space-between" align="baseline" wrap="nowrap" gap="xs" w="100%">
      <Title order={3} fz="sm" lineClamp={1}>
        {name}
      </Title>
      {more && count > branch.nodes.length && (
        <Anchor
          component={Link}
          to={more}
          preventScrollReset
          size="sm"
          flex="none"
          aria-label={t('skillsGraph.showAllOf', { branch: name, count })}
        >
          {t('skillsGraph.showAll', { count })}
        </Anchor>
      )}
    </Group>
  );
}
