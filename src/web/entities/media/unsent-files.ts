import { useWindowEvent } from '@mantine/hooks';
import { t } from 'i18next';
import { useId, useLayoutEffect, type MouseEvent } from 'react';
import { showFailure } from '#web/lib/queries.ts';
import { unsavedForms, unsentFiles } from '#web/lib/unsaved.ts';

/** Has the page ask before it is left, for as long as that would lose a recording or an upload. */
export function useUnsentFile(isUnsent: boolean) {
  const id = useId();
  useLayoutEffect(() => {
    if (!isUnsent) return undefined;
    unsentFiles.add(id);
    unsavedForms.add(id);
    return () => {
      unsentFiles.delete(id);
      unsavedForms.delete(id);
    };
  }, [id, isUnsent]);
  useWindowEvent('beforeunload', (event) => {
    if (unsavedForms.has(id)) event.preventDefault();
  });
}

/** Stops a click that would send a form without the file that is still to come, and says why. */
export function waitForFiles(event: MouseEvent) {
  if (unsentFiles.size === 0) return;
  event.preventDefault();
  event.stopPropagation();
  showFailure(t('media.notAddedYet'));
}
