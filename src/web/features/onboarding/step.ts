import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Onboarding } from '#contract/onboarding.ts';
import { errorText } from '#web/lib/error-text.ts';
import { refreshAll } from '#web/lib/queries.ts';

export interface StepProps {
  state: Onboarding;
  /** Tells the server, and moves on. It fails if the step asks for more. */
  finish: (jobRoleId?: number) => Promise<void>;
  buttons: (isPending: boolean) => ReactNode;
}

/** What `Form` needs, for a step whose choices are saved as they are made. */
export function useFinish(finish: () => Promise<void>) {
  const { mutate, error, isPending } = useMutation({ mutationFn: finish, onSuccess: refreshAll });
  return { submit: () => mutate(), error: error ? errorText(error) : undefined, isPending };
}
