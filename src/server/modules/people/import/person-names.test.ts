import { expect, test } from 'vitest';
import { splitName } from './person-names.ts';

test.each([
  ['Roy, Hélène', 'Hélène', 'Roy'],
  ['García Márquez, Ana María', 'Ana María', 'García Márquez'],
  ['Mary Ann Lee', 'Mary Ann', 'Lee'],
  ['Jan van der Berg', 'Jan', 'van der Berg'],
  ['Sam Hill, Jr.', 'Sam', 'Hill Jr.'],
  ['Hill, Sam, Jr.', 'Sam', 'Hill Jr.'],
  ['Sukarno', 'Sukarno', ''],
])('%s', (name, firstName, lastName) => expect(splitName(name)).toEqual({ firstName, lastName }));
