import { createTransport, type SendMailOptions } from 'nodemailer';
import { errorCode } from './problem.ts';

export type Mail = SendMailOptions;

const patienceMs = 30_000;
const closingDown = 421;

/** One connection to the mail server, for a run of mails. */
export function connectSmtp(url: string) {
  const transport = createTransport({
    url,
    pool: true,
    maxConnections: 1,
    // The outbox decides when to try again.
    maxRequeues: 0,
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    // Giving up on a slow answer to a finished message would send it twice.
    socketTimeout: 10 * patienceMs,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return { send: (mail: Mail) => transport.sendMail(mail), close: () => transport.close() };
}

/** Whether the server refused this one mail for good, put it off, or is of no use for any mail at present. */
export function kindOfFailure(error: unknown): 'refused' | 'deferred' | 'outage' {
  const field = (name: string): unknown =>
    error instanceof Error ? Reflect.get(error, name) : undefined;
  const isAboutMail =
    ['EENVELOPE', 'EMESSAGE'].includes(errorCode(error) ?? '') &&
    field('command') !== 'MAIL FROM' &&
    field('responseCode') !== closingDown;
  if (!isAboutMail) return 'outage';
  return Number(field('responseCode') ?? 500) >= 500 ? 'refused' : 'deferred';
}
