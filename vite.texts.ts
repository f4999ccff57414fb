import type { Plugin } from 'vite';
import { flatten, type TextTree } from './src/rules/texts.ts';
import { english } from './src/web/locales/en/index.ts';

const sectionOf = (key: string) => key.slice(0, key.indexOf('.'));
const keysBySection = Map.groupBy(Object.keys(flatten(english)), sectionOf);

/** The keys that some code may ask for: those it names, and all that begin like a key that it completes, as in `nav.${page}`. */
export function keysNamedIn(code: string): string[] {
  return [...code.matchAll(/(['"`])([a-z]\w*\.[\w.-]*)(\1|\$\{)/g)].flatMap(
    ([, , start = '', end]) =>
      (keysBySection.get(sectionOf(start)) ?? []).filter(
        (key) =>
          key.startsWith(start) && (end === '${' || /^($|[._])/.test(key.slice(start.length))),
      ),
  );
}

function pick(tree: TextTree, keys: Set<string>, prefix = ''): TextTree {
  return Object.fromEntries(
    Object.entries(tree).flatMap(([name, value]): [string, string | TextTree][] => {
      if (typeof value === 'string') return keys.has(prefix + name) ? [[name, value]] : [];
      const picked = pick(value, keys, `${prefix}${name}.`);
      return Object.keys(picked).length > 0 ? [[name, picked]] : [];
    }),
  );
}

/** Gives each of the application's files the English texts that it names, so that a page loads only its own. */
export const textsWithCode: Plugin = {
  name: 'texts-with-code',
  transform: {
    filter: { id: /src\/web\/.*\.tsx?$/ },
    handler(code) {
      const keys = new Set(keysNamedIn(code));
      if (keys.size === 0) return undefined;
      const texts = JSON.stringify(pick(english, keys));
      const added = `import { addEnglish as $addEnglish } from '#web/lib/i18n.ts';$addEnglish(${texts});`;
      return { code: added + code, map: null };
    },
  },
};
