import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorNotice } from './states.tsx';

interface Props {
  /** From `useApiForm`. */
  form: { error: string | undefined; submit: (intent: string) => void };
  /** The buttons. An error that belongs to no field is shown just above them, where the eye is. */
  actions: ReactNode;
  children: ReactNode;
}

export function Form({ form, actions, children }: Props) {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // A half-typed date reads as empty, so only the browser knows that something was meant.
        const unfinished = [...event.currentTarget.querySelectorAll('input')].find(
          ({ validity }) => validity.badInput,
        );
        if (unfinished) unfinished.reportValidity();
        else form.submit(event.nativeEvent.submitter?.getAttribute('value') ?? '');
      }}
    >
      <Stack>
        {children}
        {form.error && <ErrorNotice>{form.error}</ErrorNotice>}
        {actions}
      </Stack>
    </form>
  );
}
