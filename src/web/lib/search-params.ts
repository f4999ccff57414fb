export type ParamChanges = Record<string, string | number | null | undefined>;

/** An address's query with some of its values changed. One that is empty is taken out. */
export function withParams(search: string | URLSearchParams, changes: ParamChanges) {
  const params = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, String(value));
    else params.delete(name);
  }
  return params;
}
