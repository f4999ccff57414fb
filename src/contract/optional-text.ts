import { text } from './common.ts';

/** Text that may be absent. An empty one is the same as null. */
export const optionalText = (max: number) =>
  text(max)
    .nullable()
    .overwrite((value) => value || null);
