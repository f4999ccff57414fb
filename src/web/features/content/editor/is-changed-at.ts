const partOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

/** Whether an edit touched the field at a path such as `poll.options.1.text`, so that its error no longer holds. */
export function isChangedAt(path: string, before: unknown, after: unknown): boolean {
  let [was, is] = [before, after];
  for (const key of path.split('.')) {
    // Once a list has grown or shrunk, a place in it may be another item's.
    if (Array.isArray(was) && Array.isArray(is) && was.length !== is.length) return true;
    [was, is] = [partOf(was, key), partOf(is, key)];
  }
  return JSON.stringify(was) !== JSON.stringify(is);
}
