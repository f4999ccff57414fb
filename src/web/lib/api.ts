import { urlOf, sendsJson } from '#contract/calling.ts';
import type { ProblemDocument } from '#contract/common.ts';
import type { Endpoint, InputOf, OutputOf } from '#contract/endpoint.ts';

/** A failed call. There is no problem document when the server could not be reached. */
export class ApiError extends Error {
  readonly problem: ProblemDocument | undefined;

  constructor(problem?: ProblemDocument) {
    super(problem?.detail ?? 'The server could not be reached.');
    this.problem = problem;
  }
}

export const problemOf = (error: unknown) =>
  error instanceof ApiError ? error.problem : undefined;

let csrfToken = '';

export function setCsrfToken(token: string): void {
  csrfToken = token;
}

/** A proxy in front may answer with JSON of its own. */
const isProblem = (body: unknown): body is ProblemDocument =>
  typeof body === 'object' &&
  body !== null &&
  'code' in body &&
  'detail' in body &&
  'errors' in body;

function readAnswer<E extends Endpoint>(status: number, body: unknown): OutputOf<E> {
  if (status < 200 || status > 299 || body === null)
    throw new ApiError(isProblem(body) ? body : undefined);
  // The server has already passed it through the endpoint's schema.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return body as OutputOf<E>;
}

export async function call<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  signal?: AbortSignal,
): Promise<OutputOf<E>> {
  const response = await fetch(urlOf(endpoint, input), {
    keepalive: endpoint.outlivesPage,
    method: endpoint.method,
    signal,
    headers: {
      'x-csrf-token': csrfToken,
      ...(sendsJson(endpoint) && { 'content-type': 'application/json' }),
    },
    body: sendsJson(endpoint) ? JSON.stringify(input) : undefined,
  }).catch(() => {
    throw new ApiError();
  });
  return readAnswer<E>(response.status, await response.json().catch(() => null));
}

/** As `call`, with a file as the body. `fetch` cannot report the progress of an upload. */
export async function upload<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  file: Blob,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
) {
  const request = new XMLHttpRequest();
  await new Promise((resolve) => {
    request.open(endpoint.method, urlOf(endpoint, input));
    request.responseType = 'json';
    request.setRequestHeader('x-csrf-token', csrfToken);
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener('loadend', resolve);
    signal?.addEventListener('abort', () => request.abort());
    request.send(file);
  });
  return readAnswer<E>(request.status, request.response);
}
