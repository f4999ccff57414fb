import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { flatten } from '#rules/texts.ts';
import { keysNamedIn } from '../../../../vite.texts.ts';
import { english } from './index.ts';

/** Their English arrives from the server, with their code. */
const coded = /^(problems|fieldErrors|scormFindings|\w+Reasons)\./;

test('some file names each text, since the build leaves out any that none does', () => {
  const files = globSync('src/web/**/*.{ts,tsx}');
  const named = new Set(files.flatMap((file) => keysNamedIn(readFileSync(file, 'utf8'))));
  const keys = Object.keys(flatten(english));
  expect(keys.filter((key) => !named.has(key) && !coded.test(key))).toEqual([]);
});

test('a key brings its plural forms, and its start brings all that it could become', () => {
  expect(keysNamedIn(`t('list.count', { count })`)).toEqual(['list.count_one', 'list.count_other']);
  expect(keysNamedIn(`t(\`priorities.\${name}\`)`)).toHaveLength(3);
});
