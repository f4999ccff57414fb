import { z } from 'zod';

/** The object that was typed, which is empty if nothing was. Anything else gives undefined. */
export function readObject(typed: string): Record<string, unknown> | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(typed.trim() || '{}'));
  } catch {
    return undefined;
  }
}

/** For a `Textarea` that takes JSON. */
export const jsonBox = {
  autosize: true,
  minRows: 2,
  maxRows: 12,
  dir: 'ltr',
  spellCheck: false,
  styles: { input: { fontFamily: 'var(--mantine-font-family-monospace)' } },
};
