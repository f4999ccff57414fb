import { Text, UnstyledButton } from '@mantine/core';
import {
  IconCircle,
  IconCircleCheckFilled,
  IconCircleHalf2,
  IconCircleX,
  IconLock,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { ScormItem } from '#contract/scorm-course.ts';
import type { PlayerView } from '#contract/scorm-messages.ts';
import { statusOf } from '../marks.tsx';
import classes from './stage.module.css';

const icons = {
  locked: IconLock,
  not_started: IconCircle,
  in_progress: IconCircleHalf2,
  completed: IconCircleCheckFilled,
  passed: IconCircleCheckFilled,
  failed: IconCircleX,
};

interface Props {
  id: string;
  items: ScormItem[];
  view: PlayerView;
  onChoose: (index: number) => void;
}

export function Contents({ id, items, view, onChoose }: Props) {
  const { t } = useTranslation();

  function row({ title, launch, isSco }: ScormItem, index: number) {
    const { mark, mayChoose } = view.items[index] ?? {};
    if (!launch) {
      return (
        <Text size="xs" fw={650} c="dimmed" px="sm" pt="sm" pb={4} dir="auto">
          {title}
        </Text>
      );
    }
    const isCurrent = index === view.current;
    const opened = mark && (isSco ? statusOf(mark) : 'completed');
    const state = opened ?? (mayChoose ? 'not_started' : 'locked');
    const Picture = icons[state];
    return (
      <UnstyledButton
        className={classes.item}
        data-state={state}
        aria-current={isCurrent ? 'step' : undefined}
        disabled={!mayChoose && !isCurrent}
        onClick={() => (!isCurrent || view.hasEnded) && onChoose(index)}
      >
        <Picture size={18} aria-label={t(`scorm.statuses.${state}`)} />
        <span dir="auto">{title}</span>
      </UnstyledButton>
    );
  }

  return (
    <nav id={id} className={classes.contents} aria-label={t('scorm.stage.contents')}>
      <ol>
        {items.map(
          (item, index) =>
            view.items[index]?.isHidden === false && (
              <li key={item.id} style={{ paddingInlineStart: Math.min(item.depth, 5) * 12 }}>
                {row(item, index)}
              </li>
            ),
        )}
      </ol>
    </nav>
  );
}
