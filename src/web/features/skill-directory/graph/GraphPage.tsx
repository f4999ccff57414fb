import { Badge, Box, Button, Group, SegmentedControl, Stack, Text, Title } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconAffiliate } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { listDirectorySkills } from '#contract/skill-directory.ts';
import { findGraphNodes, getSkillsGraph, type SkillsGraph } from '#contract/skills-graph.ts';
import { paths } from '#rules/paths.ts';
import { nodeKey, nodesPerSide } from '#rules/skills-graph.ts';
import { SkillTabs } from '#web/entities/skill/SkillTabs.tsx';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { call } from '#web/lib/api.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { Page } from '#web/ui/Page.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { GraphList } from './GraphList.tsx';
import { GraphMap } from './GraphMap.tsx';
import { useGraphAddress } from './parts.tsx';

export default function GraphPage() {
  const { t } = useTranslation();
  const list = useList(getSkillsGraph, {});
  const { query, values } = list;
  const view = useSearchParams()[0].get('view') === 'list' ? 'list' : 'map';
  const View = view === 'list' ? GraphList : GraphMap;
  const isOpened = values.branch !== undefined;
  const page = Number(values.page);

  return (
    <Page title={t('skillsGraph.title')} description={t('skillsGraph.text')}>
      <SkillTabs />
      <Group align="flex-end" justify="space-between">
        <Box flex="1 1 12rem" maw={420}>
          <CentrePicker />
        </Box>
        <SegmentedControl
          aria-label={t('skillsGraph.view')}
          value={view}
          data={(['map', 'list'] as const).map((value) => ({
            value,
            label: t(`skillsGraph.${value}`),
          }))}
          onChange={(next) => list.set({ view: next === 'list' ? next : null })}
        />
      </Group>
      <Loaded query={query}>
        {(graph) => (
          <Stack component="section" aria-busy={query.isPlaceholderData}>
            <Centre graph={graph} isOpened={isOpened} />
            {graph.branches.length > 0 ? (
              <View key={nodeKey(graph.centre)} graph={graph} isOpened={isOpened} />
            ) : (
              <Empty
                icon={IconAffiliate}
                title={t(values.id ? 'skillsGraph.empty' : 'skillsGraph.emptyOwn')}
              />
            )}
            {isOpened && (
              <Pager
                mx="auto"
                total={Math.ceil((graph.branches[0]?.total ?? 0) / (2 * nodesPerSide))}
                value={page}
                onChange={(next) => list.set({ page: String(next) })}
              />
            )}
            <TaxonomyCredit sources={graph.sources} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

async function search(q: string) {
  const { items } = await call(findGraphNodes, { q });
  return { items: items.map((node) => ({ id: nodeKey(node), name: node.name, node })) };
}

function CentrePicker() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const addressOf = useGraphAddress();
  return (
    <SearchPicker
      name={findGraphNodes.name}
      label={t('skillsGraph.search')}
      placeholder={t('skillsGraph.searchHint')}
      chosenIds={[]}
      search={search}
      detail={({ node }) =>
        (node.kind === 'person' && node.detail) || t(`skillsGraph.kinds.${node.kind}`)
      }
      onPick={({ node }) => void navigate(addressOf(node), { preventScrollReset: true })}
    />
  );
}

function Centre({
  graph: { centre, branches },
  isOpened,
}: {
  graph: SkillsGraph;
  isOpened: boolean;
}) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const canUse = useCanUse();
  const addressOf = useGraphAddress();
  const { kind, id, name, detail } = centre;
  const me = { kind: 'person', id: user.id } as const;

  // The link that was followed has gone with the old map, so the keyboard starts again from here.
  const heading = useRef<HTMLHeadingElement>(null);
  useDidUpdate(() => heading.current?.focus(), [kind, id, branches.length]);

  const links = [
    isOpened && { to: addressOf(centre), label: t('skillsGraph.allBranches') },
    nodeKey(centre) !== nodeKey(me) && { to: addressOf(me), label: t('skillsGraph.backToMe') },
    kind === 'role' && { to: paths.role(id), label: t('skillsGraph.openRole') },
    kind === 'skill' && { to: paths.topic(id), label: t('skills.findLearning') },
    kind === 'skill' &&
      canUse(listDirectorySkills) && { to: paths.skill(id), label: t('skillPage.open') },
  ].filter((link) => link !== false);

  return (
    <Group justify="space-between" align="flex-start" gap="xs">
      <Box flex="1 1 18rem" miw={0}>
        <Group gap="xs">
          <Title
            ref={heading}
            order={2}
            tabIndex={-1}
            dir="auto"
            style={{ outline: 'none', scrollMarginTop: '6rem' }}
          >
            {name}
          </Title>
          <Badge color="gray">{t(`skillsGraph.kinds.${kind}`)}</Badge>
        </Group>
        <Text size="sm" c="dimmed" lineClamp={2} dir="auto">
          {detail}
        </Text>
      </Box>
      <Group gap="xs">
        {links.map(({ to, label }) => (
          <Button key={to} component={Link} to={to} variant="default" size="xs">
            {label}
          </Button>
        ))}
      </Group>
    </Group>
  );
}
