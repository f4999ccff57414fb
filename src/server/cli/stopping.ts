/** Resolves with the signal. The handlers stay, because Ctrl-C reaches us twice when a launcher passes it on. */
export const whenAskedToStop = () =>
  new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(signal));
  });
