import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { ProblemDocument } from '#contract/common.ts';
import type { Endpoint, InputOf, OutputOf } from '#contract/endpoint.ts';
import { validate } from '#rules/field-errors.ts';
import { call, problemOf } from './api.ts';
import { codedText, errorText } from './error-text.ts';
import { refreshAll } from './queries.ts';

interface Options<E extends Endpoint, Values> {
  initialValues: Values;
  /** `intent` is the `value` of the button that was pressed, for forms with several. */
  toInput: (values: Values, intent: string) => InputOf<E>;
  /** The form's field for a path in the input. Otherwise it is the path's first part. */
  fieldOf?: (path: string) => string;
  onSuccess: (output: OutputOf<E>) => unknown;
}

/** A form for one endpoint, checked by that endpoint's schema. Whatever goes wrong, what was typed stays. */
export function useApiForm<E extends Endpoint, Values extends Record<string, unknown>>(
  endpoint: E,
  {
    initialValues,
    toInput,
    fieldOf = (path) => path.split('.')[0] ?? '',
    onSuccess,
  }: Options<E, Values>,
) {
  const fields = useForm<Values>({ mode: 'controlled', initialValues });
  const [error, setError] = useState<string>();

  function showFieldErrors(errors: ProblemDocument['errors']) {
    const texts = errors.map(
      (item) => [fieldOf(item.field), codedText('fieldErrors', item, item.message)] as const,
    );
    // Drawn at once, so that the box can be found below.
    flushSync(() => fields.setErrors(Object.fromEntries(texts.toReversed())));
    const hasBox = (field: string) =>
      field in initialValues || document.querySelector(`form [data-path="${CSS.escape(field)}"]`);
    setError(texts.find(([field]) => !hasBox(field))?.[1]);
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('form [aria-invalid="true"]')?.focus(),
    );
  }

  const mutation = useMutation({
    mutationFn: (input: InputOf<E>) => call(endpoint, input),
    async onSuccess(output) {
      fields.resetDirty();
      await onSuccess(output);
      await refreshAll();
    },
    onError(failure) {
      const errors = problemOf(failure)?.errors ?? [];
      if (errors.length > 0) showFieldErrors(errors);
      // An ended session has its own dialog, and is over by the time the form is seen again.
      else if (problemOf(failure)?.code !== 'signInRequired') setError(errorText(failure));
    },
  });

  function submit(intent: string) {
    const input = toInput(fields.getValues(), intent);
    const { errors = [] } = validate(endpoint.input, input);
    showFieldErrors(errors);
    if (errors.length === 0 && !mutation.isPending) mutation.mutate(input);
  }

  return {
    fields,
    error,
    errorCode: problemOf(mutation.error)?.code,
    submit,
    isPending: mutation.isPending,
  };
}
