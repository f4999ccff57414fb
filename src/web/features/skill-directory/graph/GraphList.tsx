import { Anchor, Box, Card, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Neighbour, SkillsGraph } from '#contract/skills-graph.ts';
import { nodeKey } from '#rules/skills-graph.ts';
import { formatList } from '#web/lib/format.ts';
import { linkedTo } from './layout.ts';
import { BranchHeading, useGraphAddress, useLinkWords } from './parts.tsx';

/** All that the map shows, in words. */
export function GraphList({
  graph: { centre, branches, links },
  isOpened,
}: {
  graph: SkillsGraph;
  isOpened: boolean;
}) {
  const { t } = useTranslation();
  const addressOf = useGraphAddress();
  const linkWords = useLinkWords();
  const names = new Map(
    branches.flatMap(({ nodes }) => nodes.map((node) => [nodeKey(node), node.name])),
  );

  function row(node: Neighbour) {
    const linked = linkedTo(links, nodeKey(node)).flatMap((key) => names.get(key) ?? []);
    return (
      <Box key={node.id} component="li" display="block" px="md" py="xs">
        <Group justify="space-between" gap="xs">
          <Anchor
            component={Link}
            to={addressOf(node)}
            preventScrollReset
            size="sm"
            fw={600}
            dir="auto"
          >
            {node.name}
          </Anchor>
          <Text size="sm">{linkWords(node)}</Text>
        </Group>
        {linked.length > 0 && (
          <Text size="xs" c="dimmed">
            {t('skillsGraph.linkedTo', { names: formatList(linked) })}
          </Text>
        )}
      </Box>
    );
  }

  return (
    <SimpleGrid cols={{ base: 1, md: branches.length > 1 ? 2 : 1 }} spacing="lg">
      {branches.map((branch) => (
        <Stack key={branch.key} component="section" gap="xs">
          <BranchHeading
            branch={branch}
            more={isOpened ? undefined : addressOf(centre, branch.key)}
          />
          <Card component="ul" m={0} padding={0} className="divided">
            {branch.nodes.map(row)}
          </Card>
        </Stack>
      ))}
    </SimpleGrid>
  );
}
