import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent, useId, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker, type Location } from 'react-router';
import { withParams } from '#web/lib/search-params.ts';
import { unsavedForms, unsentFiles } from '#web/lib/unsaved.ts';
import { ConfirmDialog } from './ConfirmDialog.tsx';

interface Props {
  isDirty: boolean;
  /** For a form that saves itself: it is saved on leaving, and the question comes only if that fails. */
  save?: () => Promise<boolean>;
}

/** A card that opens over a page is in the address, and leaves the page as it is. */
const pageAt = ({ pathname, search }: Location) =>
  `${pathname}?${String(withParams(search, { card: undefined }))}`;

/** Asks before someone leaves a form that has changes, or a file that is still to come. */
export function UnsavedChanges({ isDirty, save }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      (isDirty || unsentFiles.size > 0) &&
      nextLocation.state !== afterSaving.state &&
      pageAt(nextLocation) !== pageAt(currentLocation),
  );
  useLayoutEffect(() => {
    if (isDirty) unsavedForms.add(id);
    return () => void unsavedForms.delete(id);
  }, [id, isDirty]);
  useWindowEvent('beforeunload', (event) => {
    if (unsavedForms.has(id)) event.preventDefault();
  });

  const [unsavedAt, setUnsavedAt] = useState<string>();
  const leavingFor = blocker.location?.key;
  const saveAndLeave = useEffectEvent(() =>
    save?.().then((isSaved) =>
      isSaved && unsentFiles.size === 0 ? blocker.proceed?.() : setUnsavedAt(leavingFor),
    ),
  );
  useEffect(() => {
    if (leavingFor) void saveAndLeave();
  }, [leavingFor]);

  if (blocker.state !== 'blocked' || (save && unsavedAt !== leavingFor)) return null;
  return (
    <ConfirmDialog
      title={t('common.leaveTitle')}
      text={t(unsentFiles.size > 0 ? 'common.leaveFileText' : 'common.leaveText')}
      confirmLabel={t('common.leave')}
      onConfirm={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    />
  );
}

/** Options for the `navigate` that follows a save, which comes before the form has drawn itself as clean. */
export const afterSaving = { state: 'saved', replace: true };
