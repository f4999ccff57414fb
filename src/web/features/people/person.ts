import type { OutputOf } from '#contract/endpoint.ts';
import type { getPerson } from '#contract/people.ts';

export type Person = OutputOf<typeof getPerson>;
