import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type Modifier,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ActionIcon, Stack, VisuallyHidden, type StackProps } from '@mantine/core';
import { shallowEqual, useCallbackRef, useReducedMotion } from '@mantine/hooks';
import { IconGripVertical } from '@tabler/icons-react';
import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MoveButtons } from './MoveButtons.tsx';

/** Each row places these itself. */
export interface SortControls {
  index: number;
  /** For dragging, by pointer or by keyboard. */
  handle: ReactNode;
  /** For whoever cannot drag. */
  moveButtons: ReactNode;
}

interface Props<Item> {
  items: readonly Item[];
  /** For the controls' names, and for announcements. */
  nameOf: (item: Item, index: number) => string;
  onChange: (items: Item[]) => void;
  gap?: StackProps['gap'];
  /**
   * For a long list that is typed into. A row is drawn again only when its item, its place or one of these values
   * changes, so it must use nothing else that can. Return nothing for a row that is always to be drawn.
   */
  dependsOn?: (item: Item, index: number) => unknown[] | undefined;
  children: (item: Item, controls: SortControls) => ReactNode;
}

const vertically: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];
const pointer = { activationConstraint: { distance: 4 } };
const keyboard = { coordinateGetter: sortableKeyboardCoordinates };

/** A list that people put in order. */
export function SortableList<Item extends { id: UniqueIdentifier }>({
  items,
  nameOf,
  onChange,
  gap = 'xs',
  dependsOn,
  children,
}: Props<Item>) {
  const { t } = useTranslation();
  const [news, setNews] = useState('');
  const sensors = useSensors(
    useSensor(PointerSensor, pointer),
    useSensor(KeyboardSensor, keyboard),
  );
  const indexOf = ({ id }: { id: UniqueIdentifier }) => items.findIndex((item) => item.id === id);

  // Rows that are not drawn again hold on to these two, so each stays the same for as long as the order does.
  const order = items.map(({ id }) => id);
  const [ids, setIds] = useState(order);
  if (!shallowEqual(ids, order)) setIds(order);
  const move = useCallbackRef((from: number, to: number) => {
    setNews(say('moved', from, to));
    onChange(arrayMove([...items], from, to));
  });

  function say(event: 'pickedUp' | 'over' | 'moved' | 'cancelled', from: number, to = from) {
    const item = items[from];
    const name = item ? nameOf(item, from) : '';
    return t(`sortable.${event}`, { name, place: to + 1, total: items.length });
  }

  return (
    <DndContext
      sensors={sensors}
      modifiers={vertically}
      collisionDetection={closestCenter}
      accessibility={{
        screenReaderInstructions: { draggable: t('sortable.instructions') },
        announcements: {
          onDragStart: ({ active }) => say('pickedUp', indexOf(active)),
          onDragOver: ({ active, over }) =>
            over && over.id !== active.id
              ? say('over', indexOf(active), indexOf(over))
              : say('pickedUp', indexOf(active)),
          onDragEnd: ({ active, over }) => say('moved', indexOf(active), indexOf(over ?? active)),
          onDragCancel: ({ active }) => say('cancelled', indexOf(active)),
        },
      }}
      onDragEnd={({ active, over }) => {
        if (over && over.id !== active.id)
          onChange(arrayMove([...items], indexOf(active), indexOf(over)));
      }}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <Stack component="ol" gap={gap} m={0} p={0} style={{ listStyle: 'none' }}>
          {items.map((item, index) => {
            const name = nameOf(item, index);
            const moveButtons = (
              <MoveButtons
                items={ids}
                index={index}
                name={name}
                onChange={(moved) => move(index, moved.indexOf(item.id))}
              />
            );
            const others = dependsOn?.(item, index);
            return (
              <LazyRow
                key={item.id}
                id={item.id}
                name={name}
                inputs={others && [item, ids, ...others]}
              >
                {(handle) => children(item, { index, handle, moveButtons })}
              </LazyRow>
            );
          })}
        </Stack>
      </SortableContext>
      <VisuallyHidden aria-live="polite">{news}</VisuallyHidden>
    </DndContext>
  );
}

interface RowProps {
  id: UniqueIdentifier;
  name: string;
  inputs: unknown[] | undefined;
  children: (handle: ReactNode) => ReactNode;
}

const LazyRow = memo(
  Row,
  (before, { inputs }) => inputs !== undefined && shallowEqual(before.inputs, inputs),
);

function Row({ id, name, children }: RowProps) {
  const { t } = useTranslation();
  const isStill = useReducedMotion();
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id, attributes: { roleDescription: t('sortable.role') } });

  return (
    <li
      ref={setNodeRef}
      style={{
        position: 'relative',
        zIndex: isDragging ? 2 : undefined,
        filter: isDragging ? 'drop-shadow(0 4px 10px rgb(0 0 0 / 0.2))' : undefined,
        transform: CSS.Translate.toString(transform),
        transition: isStill ? undefined : transition,
      }}
    >
      {children(
        <ActionIcon
          ref={setActivatorNodeRef}
          variant="subtle"
          color="gray"
          aria-label={t('sortable.handle', { name })}
          // Escape then cancels the move, and leaves a dialog around the list open.
          data-mantine-stop-propagation={isDragging || undefined}
          style={{ cursor: isDragging ? 'grabbing' : 'grab', touchAction: 'none' }}
          {...attributes}
          {...listeners}
        >
          <IconGripVertical size={16} aria-hidden />
        </ActionIcon>,
      )}
    </li>
  );
}
