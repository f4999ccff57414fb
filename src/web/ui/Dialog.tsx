import { Drawer, Modal, type DrawerProps, type ModalProps } from '@mantine/core';
import { useEffect, useState } from 'react';

// Dialogs are mounted only while they are open, so each opening starts from a clean form. Mantine gives
// the focus back only when a dialog stays mounted, so that is done here.

function useFocusReturn() {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      // What the dialog did may have removed the button that opened it.
      const target = opener?.isConnected ? opener : document.querySelector('main');
      if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    },
    [opener],
  );
}

export function Dialog(props: Omit<ModalProps, 'opened'>) {
  useFocusReturn();
  return <Modal opened {...props} />;
}

export function SidePanel(props: Omit<DrawerProps, 'opened'>) {
  useFocusReturn();
  return <Drawer opened {...props} />;
}
