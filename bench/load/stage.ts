import assert from 'node:assert/strict';
import { z } from 'zod';
import { sendsJson, urlOf, type Endpoint, type InputOf } from '#contract/endpoint.ts';
import { startServer, type Settings } from '#testing/process.ts';
import { headersOf, withCompany, type Size } from '../company/index.ts';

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
    async function call<E extends Endpoint>(personId: number, endpoint: E, input: InputOf<E>) {
      const response = await fetch(server.url + urlOf(endpoint, input), {
        method: endpoint.method,
        headers: { ...headersOf(personId), 'content-type': 'application/json' },
        body: sendsJson(endpoint) ? JSON.stringify(input) : undefined,
      });
      const body: unknown = await response.json();
      assert.ok(response.ok, `${endpoint.name}: ${JSON.stringify(body)}`);
      return z.parse<E['output']>(endpoint.output, body);
    }
    return work({ size, settings, origin: server.url, pid: server.pid, call }).finally(() =>
      server.stop(),
    );
  });
