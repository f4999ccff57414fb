import { z } from 'zod';
import type { Feature } from '#rules/features.ts';
import type { Permission } from '#rules/permissions.ts';
import type { Standing } from '#rules/standing.ts';

/** Who may call: anyone, anyone signed in, or whoever holds one of the listed permissions. */
export type Access = 'public' | 'signed-in' | readonly [Permission, ...Permission[]];

export interface Endpoint<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  A extends Access = Access,
> {
  /** Stable: it is the OpenAPI operation id, and the browser's cache key. */
  name: string;
  summary: string;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Each `{name}` is a field of the input. */
  path: `/${string}`;
  access: A;
  feature: Feature;
  /** One of the lists in `openTo`. */
  standings?: readonly Standing[];
  /** It is public, yet a caller who is signed in with one of its standings is still the actor. */
  knowsCaller?: true;
  /** It answers callers whom the IP allow-list keeps out. */
  isForAnyAddress?: true;
  /** It answers someone whom the paywall keeps out of everything else. */
  passesPaywall?: true;
  /** One flat object. Fields that are not in the path travel as `sendsJson` says. */
  input: Input;
  output: Output;
  /** The status of a success, when it is not 200. */
  status?: 201 | 202;
  /** The request body is the bytes of a file. */
  isUpload?: true;
  /** A caller who accepts `text/event-stream` gets the output as an event, and again whenever it changes. */
  isLive?: true;
  /**
   * The browser sends it by itself, so it does not put off the idle timeout. With `knowsCaller`,
   * a page whose session has since changed is taken for a visitor, and is not refused.
   */
  isBackground?: true;
  /** The browser lets a call finish after its page has closed. Its input must stay under 64 kB. */
  outlivesPage?: true;
}

export function endpoint<
  Input extends z.ZodObject,
  Output extends z.ZodType,
  const A extends Access,
>(definition: Endpoint<Input, Output, A>): Endpoint<Input, Output, A> {
  return definition;
}

export type InputOf<E extends Endpoint> = z.input<E['input']>;
export type OutputOf<E extends Endpoint> = z.output<E['output']>;
/** The input as a handler gets it: checked, with defaults filled in. */
export type CheckedInput<E extends Endpoint> = z.output<E['input']>;

export { isAllowed, pathFields, sendsJson, takesStanding, urlOf } from './calling.ts';

/** The output of an endpoint that answers with a CSV file. */
export const csvDownload = z.custom<{ fileName: string; content: AsyncIterable<string> }>();

export const xlsxType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The output of an endpoint that answers with a workbook, as it is made. */
export const xlsxDownload = z.custom<{ fileName: string; content: AsyncIterable<Uint8Array> }>();

/** The output of an endpoint that answers with a zip, as it is made. */
export const zipDownload = z.custom<{ fileName: string; content: AsyncIterable<Uint8Array> }>();

/** The output of an endpoint that sends the caller on to another address. */
export const redirection = z.custom<{ location: string }>();

export interface Download {
  fileName: string;
  contentType: string;
  size: number;
  /** The browser shows it, and does not save it. */
  isInline: boolean;
  /** Differs whenever the bytes do. */
  version: string;
  cacheControl: string;
  /** A Node stream of the whole file, or of these bytes of it. */
  open(range?: { start: number; end: number }): Promise<AsyncIterable<Uint8Array>>;
}

/** The output of an endpoint that answers with stored bytes. Ranges and conditional requests are then handled for it. */
export const fileDownload = z.custom<Download>();
