import { Box, Card, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { SkillsGraph } from '#contract/skills-graph.ts';
import { crossLink, layOut, linkedTo, rowHeight, spoke, type Placed } from './layout.ts';
import { BranchHeading, kindIcons, useGraphAddress, useLinkWords } from './parts.tsx';
import classes from './GraphMap.module.css';

const wideFrom = 760;

export function GraphMap({ graph, isOpened }: { graph: SkillsGraph; isOpened: boolean }) {
  const { t } = useTranslation();
  const addressOf = useGraphAddress();
  const { ref, width } = useElementSize();
  const [pointed, setPointed] = useState<string>();
  const isWide = (width || window.innerWidth) >= wideFrom;
  const { centre, branches, links } = graph;
  const { height, columns, placed } = layOut(branches, isWide);
  const from = placed.find(({ key }) => key === pointed);
  const linked = from ? placed.filter(({ key }) => linkedTo(links, from.key).includes(key)) : [];
  const CentreIcon = kindIcons[centre.kind];

  return (
    <Card>
      <Box
        ref={ref}
        className={classes.map}
        data-wide={isWide || undefined}
        style={{ '--row': `${rowHeight}rem` }}
      >
        <div className={classes.centre} data-kind={centre.kind} aria-hidden>
          <CentreIcon size={22} stroke={1.7} style={{ flex: 'none' }} />
          <bdi>{centre.name}</bdi>
        </div>
        <svg
          className={`${classes.lines} directional`}
          style={{ height: `${height}rem` }}
          viewBox={`0 0 100 ${height}`}
          preserveAspectRatio="none"
          data-pointing={from && ''}
          aria-hidden
        >
          {placed.map((one) => (
            <path
              key={`${one.side} ${one.y}`}
              d={spoke(one, height, isWide)}
              data-kind={one.node.kind}
              data-lit={one === from || undefined}
            />
          ))}
          {from &&
            linked.map((to) => (
              <path
                key={`to ${to.side} ${to.y}`}
                d={crossLink(from, to, isWide)}
                strokeDasharray="5 4"
                data-kind={from.node.kind}
                data-lit
              />
            ))}
        </svg>
        {columns.map((clusters, side) => (
          <div
            key={side === 0 ? 'first' : 'second'}
            style={{ gridArea: side === 0 ? 'first' : 'second' }}
          >
            {clusters.map(({ branch, hasHeading, nodes }) => (
              <div key={branch.key}>
                <div className={classes.heading}>
                  {hasHeading && (
                    <BranchHeading
                      branch={branch}
                      more={isOpened ? undefined : addressOf(centre, branch.key)}
                    />
                  )}
                </div>
                {nodes.map((one) => (
                  <Node
                    key={one.key}
                    placed={one}
                    isLit={one === from || linked.includes(one)}
                    onPoint={setPointed}
                  />
                ))}
              </div>
            ))}
          </div>
        ))}
      </Box>
      {links.length > 0 && (
        <Text size="xs" c="dimmed" ta="center" mt="md" visibleFrom="sm">
          {t('skillsGraph.hint')}
        </Text>
      )}
    </Card>
  );
}

interface NodeProps {
  placed: Placed;
  isLit: boolean;
  onPoint: (key: string | undefined) => void;
}

function Node({ placed: { key, node }, isLit, onPoint }: NodeProps) {
  const addressOf = useGraphAddress();
  const linkWords = useLinkWords();
  const Picture = kindIcons[node.kind];
  const [enter, leave] = [() => onPoint(key), () => onPoint(undefined)];
  return (
    <div className={classes.row}>
      <Link
        to={addressOf(node)}
        preventScrollReset
        title={node.name}
        className={`${classes.node} mantine-focus-auto`}
        data-kind={node.kind}
        data-lit={isLit || undefined}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
      >
        <Picture size={16} stroke={1.8} aria-hidden />
        <span className={classes.name} dir="auto">
          {node.name}
        </span>
        <Text span size="xs" c={isLit ? undefined : 'dimmed'} flex="none">
          {linkWords(node)}
        </Text>
      </Link>
    </div>
  );
}
