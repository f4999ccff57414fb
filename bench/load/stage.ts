import type { z } from 'zod';
import type { Endpoint, InputOf } from '#contract/endpoint.ts';
import { startServer, type Settings } from '#testing/process.ts';
import { headersOf, withCompany, type Size } from '../company/index.ts';
import { callWith } from '../organisation.ts';

/** A server on a copy of a company. */
export interface Stage {
  size: Size;
  settings: Settings;
  origin: string;
  pid: number | undefined;
  /** Calls as one person. Person 1 is the administrator. */
  call: <E extends Endpoint>(
    personId: number,
    endpoint: E,
    input: InputOf<E>,
  ) => Promise<z.output<E['output']>>;
}

export const onStage = <T>(size: Size, work: (stage: Stage) => Promise<T>) =>
  withCompany(size, async (settings) => {
    const server = await startServer(settings);
    const call: Stage['call'] = async (personId, endpoint, input) =>
      (await callWith({ origin: server.url, headers: headersOf(personId) }, endpoint, input))
        .output;
    return work({ size, settings, origin: server.url, pid: server.pid, call }).finally(() =>
      server.stop(),
    );
  });
