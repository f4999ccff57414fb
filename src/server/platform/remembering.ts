/** Works out each answer once, for slow sums that bulk work repeats, such as those with time zones. */
export function remembering<Parts extends (string | number)[], Result>(
  work: (...parts: Parts) => Result,
) {
  const results = new Map<string, Result>();
  return (...parts: Parts): Result => {
    const result = results.get(parts.join()) ?? work(...parts);
    results.set(parts.join(), result);
    return result;
  };
}
