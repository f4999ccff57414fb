import { Anchor, Button, Card, Group, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Class } from '#contract/classes.ts';
import { paths } from '#rules/paths.ts';
import { ClassFacts, ClassTimes, DateLeaf } from './ClassFacts.tsx';
import { ClassMenu } from './ClassMenu.tsx';
import { ClassStatus } from './ClassStatus.tsx';
import { SeatActions } from './SeatActions.tsx';
import classes from './classes.module.css';

interface Props {
  label: string;
  items: Class[];
  /** The reader's class in this course, which booking another would give up. */
  own?: Class | null;
  /** The classes are of different courses. */
  namesCourses?: boolean;
  /** It is on the roster's own page. */
  isForRoster?: boolean;
  /** It is in the course's editor, where nobody is looking for a seat. */
  isForEditor?: boolean;
}

export function ClassList({ label, items, ...props }: Props) {
  return (
    <Card padding={0}>
      <ul className={`${classes.list} divided`} aria-label={label}>
        {items.map((held) => (
          <ClassItem key={held.id} held={held} {...props} />
        ))}
      </ul>
    </Card>
  );
}

function ClassItem({
  held,
  own,
  namesCourses,
  isForRoster,
  isForEditor,
}: Omit<Props, 'label' | 'items'> & { held: Class }) {
  const { t } = useTranslation();
  const { card } = held;
  const lacksMarks = held.actions.includes('mark');
  return (
    <li className={classes.item}>
      <DateLeaf held={held} />
      <Stack gap={6}>
        <div>
          {namesCourses && (
            <Anchor
              component={Link}
              to={card.mayOpen ? paths.card(card) : paths.classes(card)}
              fw={650}
              dir="auto"
            >
              {card.title}
            </Anchor>
          )}
          <ClassTimes held={held} />
        </div>
        <ClassFacts held={held} />
        <ClassStatus held={held} />
      </Stack>
      <Group gap="xs" className={classes.actions}>
        <SeatActions held={held} own={own} offersSeat={!isForRoster && !isForEditor} />
        {held.actions.includes('roster') && !isForRoster && (
          <Button
            component={Link}
            to={paths.roster(card, held.id)}
            variant={lacksMarks ? 'filled' : 'default'}
          >
            {t(lacksMarks ? 'classes.takeAttendance' : 'classes.roster.title')}
          </Button>
        )}
        <ClassMenu held={held} />
      </Group>
    </li>
  );
}
