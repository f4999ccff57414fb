import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

export type Log = Logger;

/** One JSON object a line, on standard error. */
export function createLog(level: string): Log {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      // A database error can quote the row it failed on, and carry its connection.
      redact: { paths: ['err.detail', 'err.client'], remove: true },
    },
    destination({ fd: 2, sync: true }),
  );
}
