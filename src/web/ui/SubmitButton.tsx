import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';

/** A form's one button: at the end of the line, or across the whole of a narrow panel. */
export function SubmitButton({
  form,
  isWide,
  children,
}: {
  form: { isPending: boolean };
  isWide?: boolean;
  children: ReactNode;
}) {
  return (
    <Group justify="flex-end">
      <Button type="submit" fullWidth={isWide} loading={form.isPending}>
        {children}
      </Button>
    </Group>
  );
}
