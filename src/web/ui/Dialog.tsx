import { Drawer, Modal, type DrawerProps, type ModalProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useEffect, useId, useState, useSyncExternalStore } from 'react';

// Dialogs are mounted only while they are open, so each opening starts from a clean form. Mantine gives
// the focus back only when a dialog stays mounted, so that is done here. If the opener has gone, the focus goes to
// the part of the page around it that is marked `data-focus-home`.

function useFocusReturn() {
  const [opener] = useState(() => document.activeElement);
  const [home] = useState(() => opener?.closest('[data-focus-home]'));
  useEffect(
    () => () => {
      // What the dialog did may have removed the button that opened it, or it may have opened by itself.
      const target =
        opener?.isConnected && opener !== document.body
          ? opener
          : (document.querySelector('[aria-modal=true]') ??
            (home?.isConnected ? home : document.querySelector('main')));
      if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    },
    [opener, home],
  );
}

const openIds: string[] = [];
const watchers = new Set<() => void>();
function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Every open dialog hears Escape, and only the one on top should close. */
function useIsOnTop() {
  const id = useId();
  useEffect(() => {
    openIds.push(id);
    for (const watcher of watchers) watcher();
    return () => {
      openIds.splice(openIds.indexOf(id), 1);
      for (const watcher of watchers) watcher();
    };
  }, [id]);
  return useSyncExternalStore(watch, () => openIds.at(-1) === id);
}

export function Dialog(props: Omit<ModalProps, 'opened'>) {
  useFocusReturn();
  return <Modal opened closeOnEscape={useIsOnTop()} {...props} />;
}

/** For a table, which on a phone needs the whole screen. */
export function WideDialog(props: Omit<ModalProps, 'opened'>) {
  const isPhone = useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false });
  return <Dialog fullScreen={isPhone} {...props} />;
}

export function SidePanel(props: Omit<DrawerProps, 'opened'>) {
  useFocusReturn();
  return <Drawer opened closeOnEscape={useIsOnTop()} {...props} />;
}
