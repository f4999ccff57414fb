import type { ScormVersion } from '#rules/scorm/results.ts';
import { longestValue, names, roomFor, valueIn, valuesToRestore } from './data-model.ts';
import type { Engine } from './engines.ts';
import { asMeant, isForgiven, nameForEngine, standInFor } from './leniency.ts';
import type { Item } from './snapshot.ts';
import type { Call } from './trace.ts';

/** What the API of one item asks of the visit, and tells it. */
export interface Host {
  newEngine(): Engine;
  launchValues(): [element: string, value: string][];
  /** The objectives that the manifest gives the item. */
  objectives: readonly string[];
  item(): Item;
  onCall(call: Call): void;
  onInitialize(): void;
  onSet(element: string, value: string): void;
  onCommit(): void;
  /** With what it set `adl.nav.request` to. */
  onFinish(request: string): void;
}

export const apiNames = { '1.2': 'API', '2004': 'API_1484_11' } as const;

const notSetYet = '403';

/** Courses pass numbers, lists and `String` objects, and leave out the empty argument. */
// oxlint-disable-next-line typescript/no-base-to-string
const asText = (value: unknown) => String(value ?? '');

/** The object that a course finds in its parent window. */
export function createApi(version: ScormVersion, host: Host) {
  const prefix = version === '1.2' ? 'LMS' : '';
  const finishName = version === '1.2' ? 'LMSFinish' : 'Terminate';
  let engine = host.newEngine();
  let request = '';

  /** Values that the engine would not hold. */
  const forgiven = new Map<string, string>();

  /** The engine holds only the start of a long value, and still refuses one that is past our own limit. */
  function set(element: string, value: string) {
    const room = roomFor(version, element);
    const fits = value.length <= (room ?? longestValue);
    engine.lastErrorCode = '0';
    const result = engine.lmsSetValue(
      nameForEngine(element),
      fits && room ? value.slice(0, 200) : value,
    );
    if (result === 'true') forgiven.delete(element);
    if (!fits || !isForgiven(version, engine.lmsGetLastError(), element, value)) return result;

    const standIn = standInFor(element);
    if (standIn) engine.lmsSetValue(element, standIn);
    forgiven.set(element, value);
    engine.lastErrorCode = '0';
    return 'true';
  }

  function get(element: string) {
    engine.lastErrorCode = '0';
    const held = engine.lmsGetValue(nameForEngine(element));
    const kept = forgiven.get(element);
    const mayRead = ['0', notSetYet].includes(engine.lmsGetLastError());
    if (kept === undefined || !mayRead)
      return held && roomFor(version, element) ? valueIn(host.item(), element) : held;
    engine.lastErrorCode = '0';
    return kept;
  }

  function restore() {
    const { exit, sessionTime } = names[version];
    if (engine.lmsGetValue('cmi.objectives._count') === '0')
      for (const [index, id] of host.objectives.entries()) set(`cmi.objectives.${index}.id`, id);
    for (const [element, value] of valuesToRestore(host.item()))
      if (element !== exit && element !== sessionTime) set(element, value);
    engine.lastErrorCode = '0';
  }

  /** Traces the call that has just been made, and returns whether it was accepted. */
  function note(name: string, element = '', value = '') {
    const code = engine.lmsGetLastError();
    const isRefused = code !== '0' && !(version === '2004' && code === notSetYet);
    const error = isRefused ? `${code} ${engine.lmsGetErrorString(code)}` : null;
    host.onCall({ name, element, value, error });
    return code === '0';
  }

  return {
    [`${prefix}Initialize`](parameter: unknown) {
      // The standard allows one session. Courses whose every page opens its own would lose all but the first page's work.
      if (engine.isTerminated()) engine = host.newEngine();
      const isFirst = engine.isNotInitialized();
      if (isFirst)
        for (const [element, value] of host.launchValues()) preset(engine, element, value);
      const result = engine.lmsInitialize(asText(parameter));
      if (note(`${prefix}Initialize`) && isFirst) {
        request = '';
        restore();
        host.onInitialize();
      }
      return result;
    },

    [`${prefix}GetValue`](name: unknown) {
      const element = asText(name);
      const value = get(element);
      note(`${prefix}GetValue`, element, value);
      return value;
    },

    [`${prefix}SetValue`](name: unknown, given: unknown) {
      const element = asText(name);
      const value = asMeant(element, asText(given));
      const result = set(element, value);
      if (!note(`${prefix}SetValue`, element, value)) return result;
      if (element === 'adl.nav.request') request = value;
      else host.onSet(element, value);
      return result;
    },

    [`${prefix}Commit`](parameter: unknown) {
      engine.lastErrorCode = '0';
      const result = engine.lmsCommit(asText(parameter));
      if (note(`${prefix}Commit`)) host.onCommit();
      return result;
    },

    [finishName](parameter: unknown) {
      engine.lastErrorCode = '0';
      const result = engine.lmsFinish(asText(parameter));
      if (note(finishName)) host.onFinish(request);
      return result;
    },

    [`${prefix}GetLastError`]: () => engine.lmsGetLastError(),
    [`${prefix}GetErrorString`]: (code: unknown) => engine.lmsGetErrorString(asText(code)),
    [`${prefix}GetDiagnostic`]: (code: unknown) => engine.lmsGetDiagnostic(asText(code)),
    ...(version === '2004' && { version: '1.0' }),
  };
}

/** A value from a manifest may be malformed, and the course must start all the same. */
function preset(engine: Engine, element: string, value: string) {
  try {
    engine.setCMIValue(element, value);
  } catch {
    engine.lastErrorCode = '0';
  }
}
