import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

const contractImport = /import \{([\w\s,]+)\} from "(#contract\/[\w-]+\.ts)";/g;

const plainCalls = String.raw`\b(call|upload|queryOf|useAction|urlOf|canUse|takesStanding|useCanUse\(\))\(`;

/** Whether the code needs an endpoint's schemas, or passes it to something that might. In a list of pages, it is always a guard. */
function needsSchemas(code: string, name: string, id: string): boolean {
  if (id.endsWith('/pages.ts')) return false;
  const plainUse = String.raw`${plainCalls}${name}\b(?!\.)|\b${name}\.(name|access|feature|path)\b`;
  const rest = code.replaceAll(new RegExp(plainUse, 'g'), '');
  return new RegExp(String.raw`(?<!\x60)\b${name}\b`).test(rest);
}

const isGuard = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && 'access' in value && 'feature' in value;

/**
 * Where a file only calls an endpoint, or guards a page with it, this puts the endpoint's plain facts in place of its import.
 * The shell would otherwise load the schemas of nearly the whole API. Any other use keeps the import.
 */
export const plainEndpoints: Plugin = {
  name: 'plain-endpoints',
  apply: 'build',
  transform: {
    filter: { id: /src\/web\/.*\.tsx?$/, code: '#contract/' },
    async handler(source, id) {
      let code = source;
      const body = source.replaceAll(contractImport, '');
      for (const [statement, list = '', specifier = ''] of source.matchAll(contractImport)) {
        const path = (await this.resolve(specifier, id))?.id ?? '';
        // oxlint-disable-next-line typescript/no-unsafe-assignment
        const exported: Record<string, unknown> = await import(pathToFileURL(path).href);
        const lines = list.split(',').map((item) => {
          const name = item.trim();
          const value = exported[name];
          if (!isGuard(value) || needsSchemas(body, name, id))
            return `import { ${name} } from '${specifier}';`;
          const facts = { ...value, input: undefined, output: undefined, summary: undefined };
          return `const ${name} = ${JSON.stringify(facts)};`;
        });
        code = code.replace(statement, () => lines.join(''));
      }
      return { code, map: null };
    },
  },
};
