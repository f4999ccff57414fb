import { Box, Stack, Text, UnstyledButton } from '@mantine/core';
import {
  IconChevronDown,
  IconCircle,
  IconCircleCheckFilled,
  IconCircleHalf2,
  IconListCheck,
  IconLock,
  IconRefresh,
} from '@tabler/icons-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Plan, PlanItem, PlanOutline } from '#contract/outlines.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatNumber } from '#web/lib/format.ts';
import { sectionName, useLockText, type PlanStep } from './plan.ts';
import classes from './OutlineList.module.css';

interface Props {
  plan: Plan;
  /** The step that is being played, or that is next. What it is inside is shown open. */
  current: PlanStep | undefined;
  linkTo: (cardId: number) => string;
  onChoose?: () => void;
}

type Inherited = Props & { outerLock: PlanItem['lock'] };

/** An outline with a tick for each item that is done. */
export function OutlineList(props: Props) {
  return <Sections {...props} outline={props.plan.root} outerLock={null} />;
}

function Sections({ outline, ...props }: Inherited & { outline: PlanOutline }) {
  const lockText = useLockText();
  const id = useId();
  const isWeekly = outline.pace !== 'self_paced';
  return (
    <Stack gap="md">
      {outline.sections.map(({ title, items, isOpen, opensAt }, index) => {
        if (items.length === 0) return null;
        const isNamed = isWeekly || title !== '' || outline.sections.length > 1;
        return (
          <div key={index}>
            {isNamed && (
              <Box px={10} py={4}>
                <Text id={id + index} size="sm" fw={650} dir="auto">
                  {sectionName(title, index, isWeekly)}
                </Text>
                {!isOpen && (
                  <Text size="xs" c="dimmed">
                    {lockText({ reason: 'week', opensAt })}
                  </Text>
                )}
              </Box>
            )}
            <ol className={classes.list} aria-labelledby={isNamed ? id + index : undefined}>
              {items.map((item) => (
                <Item key={item.card.id} item={item} {...props} />
              ))}
            </ol>
          </div>
        );
      })}
    </Stack>
  );
}

const marks = {
  not_started: IconCircle,
  in_progress: IconCircleHalf2,
  completed: IconCircleCheckFilled,
  to_retake: IconRefresh,
  locked: IconLock,
};

function Item({ item, ...props }: Inherited & { item: PlanItem }) {
  const { t } = useTranslation();
  const { plan, current, linkTo, onChoose, outerLock } = props;
  const { card, isOptional, score } = item;
  const [isExpandedByHand, setExpanded] = useState<boolean>();
  const isCurrent = current?.item === item;
  const isExpanded = isExpandedByHand ?? (isCurrent || Boolean(current?.within.includes(item)));
  const inner = item.state !== 'to_retake' && plan.nested.find(({ id }) => id === card.id);
  const lock = outerLock ?? item.lock;
  const state = lock && item.state !== 'completed' ? 'locked' : item.state;
  const Mark = marks[state];
  const facts = [
    typeAndDuration(card),
    isOptional && t('outlines.optional'),
    inner && state === 'in_progress' && t('outlines.shareDone', { percent: inner.percent }),
    score !== null && t('outlines.score', { score: formatNumber(score) }),
  ];

  const content = (
    <>
      <Mark
        size={22}
        stroke={1.6}
        className={classes.mark}
        data-state={state}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
        role="img"
        aria-label={t(`outlines.states.${state}`)}
      />
      <Box component="span" flex={1} miw={0}>
        <Text span display="block" size="sm" fw={600} c={lock ? 'dimmed' : undefined} dir="auto">
          {card.title}
        </Text>
        <Text span display="block" size="xs" c="dimmed">
          {joinFacts(facts)}
        </Text>
      </Box>
    </>
  );

  const gateRow = inner && inner.gated && !lock && (
    <Link
      to={linkTo(card.id)}
      className={classes.row}
      aria-current={isCurrent ? 'step' : undefined}
      onClick={onChoose}
    >
      <IconListCheck
        size={22}
        stroke={1.6}
        className={classes.mark}
        data-state="in_progress"
        aria-hidden
      />
      <Text span size="sm" fw={600}>
        {t(inner.gated === 'before' ? 'gates.stepsBefore' : 'gates.stepsAfter')}
      </Text>
    </Link>
  );

  if (inner)
    return (
      <li>
        <UnstyledButton
          className={classes.row}
          aria-expanded={isExpanded}
          onClick={() => setExpanded(!isExpanded)}
        >
          {content}
          <IconChevronDown size={16} aria-hidden />
        </UnstyledButton>
        {isExpanded && (
          <div className={classes.inner}>
            {inner.gated === 'before' && gateRow}
            <Sections {...props} outline={inner} outerLock={lock} />
            {inner.gated === 'after' && gateRow}
          </div>
        )}
      </li>
    );
  return (
    <li>
      {lock ? (
        <div className={classes.row}>{content}</div>
      ) : (
        <Link
          to={linkTo(card.id)}
          className={classes.row}
          aria-current={isCurrent ? 'step' : undefined}
          onClick={onChoose}
        >
          {content}
        </Link>
      )}
    </li>
  );
}
