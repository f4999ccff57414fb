const ignore = () => {};

/** Makes a queue, in which each piece of work starts when the one before has ended, well or badly. */
export function oneAtATime() {
  let last = Promise.resolve();
  return <T>(work: () => Promise<T>): Promise<T> => {
    const result = last.then(work);
    last = result.then(ignore, ignore);
    return result;
  };
}
