import { createInstance } from '@module-federation/runtime';
import * as React from 'react';
import * as ReactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

export interface Container {
  /** The name that it was built with. */
  name: string;
  entry: string;
  /** An ES module, or a script that sets a global of that name. */
  type: 'module' | 'global';
}

/** Hooks work only with the copy of React that draws the page. */
const lend = (library: object) => ({
  version: React.version,
  lib: () => library,
  shareConfig: { singleton: true, requiredVersion: false as const },
});

const host = createInstance({
  name: 'trellis',
  remotes: [],
  // A remote that carries a newer React would otherwise prefer its own.
  shareStrategy: 'loaded-first',
  shared: {
    react: lend(React),
    'react-dom': lend(ReactDom),
    'react/jsx-runtime': lend(jsxRuntime),
  },
});

const aliases = new Map<string, string>();

export function loadExposed({ name, entry, type }: Container, exposed: string): Promise<unknown> {
  // Two tenants may use two versions of one remote, so its name alone does not tell them apart.
  const key = [name, entry, type].join(' ');
  const alias = aliases.get(key) ?? `remote_${aliases.size}_${name}`;
  aliases.set(key, alias);
  host.registerRemotes([{ name: alias, entryGlobalName: name, entry, type }]);
  return host.loadRemote(`${alias}/${exposed.replace(/^\.\//, '')}`);
}
