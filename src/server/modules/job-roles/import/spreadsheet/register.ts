import { randomUUID } from 'node:crypto';
import { looseKey } from '#modules/skills/api.ts';
import { tidyId } from '#platform/tabular/cells.ts';

interface Entry {
  externalId: string;
  name?: string;
  code?: string;
}

/** Knows skills or roles by the ids and names that spreadsheets gave them, so they are found although they were renamed here. */
export class Register {
  readonly #byCode = new Map<string, Entry>();
  readonly #byName = new Map<string, Entry>();
  readonly #codes = new Map<string, string>();

  constructor(entries: Entry[]) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    if (entry.name) this.#byName.set(looseKey(entry.name), entry);
    if (!entry.code) return;
    this.#byCode.set(tidyId(entry.code), entry);
    this.#codes.set(entry.externalId, tidyId(entry.code));
  }

  /** By its id if that is known. Otherwise by name, here or through `elsewhere`, unless that one has another id. */
  find(code: string, name: string, elsewhere: (name: string) => string | null | undefined) {
    const coded = this.#byCode.get(tidyId(code));
    if (coded || name === '') return coded?.externalId;
    const named = this.#byName.get(looseKey(name))?.externalId ?? elsewhere(name);
    return named && !(code && this.#codes.has(named)) ? named : undefined;
  }
}

export const newExternalId = () => `own:${randomUUID()}`;
