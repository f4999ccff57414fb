import { useMutation } from '@tanstack/react-query';
import { t } from 'i18next';
import { addMark, removeMark } from '#contract/career.ts';
import type { CareerMark } from '#rules/career-search.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { call } from '#web/lib/api.ts';
import { refreshAll, reportFailure } from '#web/lib/queries.ts';
import { offerUndo } from '#web/ui/undo.tsx';

/** Sets or clears a mark, and then offers to undo that. */
export function useMarks(type: CareerType, { id, title }: { id: number; title: string }) {
  return useMutation({
    async mutationFn({ mark, isOn }: { mark: CareerMark; isOn: boolean }) {
      const target = { type, id, mark };
      if (isOn) {
        await call(addMark, target);
        return () => call(removeMark, target);
      }
      const { wasShared } = await call(removeMark, target);
      return () => call(addMark, { ...target, isShared: wasShared });
    },
    async onSuccess(undo, { mark, isOn }) {
      await refreshAll();
      offerUndo(t(`marks.${mark}.${isOn ? 'added' : 'removed'}`, { title }), undo);
      // The button goes with its card where the list no longer holds it.
      requestAnimationFrame(() => {
        if (document.activeElement === document.body)
          document.querySelector('main')?.focus({ preventScroll: true });
      });
    },
    onError: reportFailure,
  });
}
