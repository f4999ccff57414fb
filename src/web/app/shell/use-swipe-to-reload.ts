import { useWindowEvent } from '@mantine/hooks';
import { useRef } from 'react';

const distance = 200;

/** Where a downward swipe means something else. A player marks itself with `data-player`. */
const ownGestures =
  '[role=dialog], [role=listbox], [role=menu], [data-player], [contenteditable], textarea';

/** Pulling down from the top of the page reloads it, which a site on the home screen has no other way to do. */
export function useSwipeToReload(): void {
  const startY = useRef<number>(undefined);

  useWindowEvent(
    'touchstart',
    ({ touches, target }) => {
      const isOnPage = target instanceof Element && !target.closest(ownGestures);
      startY.current =
        window.scrollY <= 0 && touches.length === 1 && isOnPage ? touches[0]?.clientY : undefined;
    },
    { passive: true },
  );
  useWindowEvent('touchend', ({ changedTouches }) => {
    const pulled = (changedTouches[0]?.clientY ?? 0) - (startY.current ?? Infinity);
    if (pulled > distance) window.location.reload();
  });
}
