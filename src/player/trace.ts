import type { TracedCall } from '#contract/scorm-saves.ts';
import { limits } from '#rules/limits.ts';
import { bearsOnResult } from '#rules/scorm/calls.ts';

/** Some courses poll, and their first reads are the ones that explain anything. */
const readsTraced = 60;

const short = (text: string) => (text.length > 200 ? `${text.slice(0, 199)}…` : text);

export type Call = Pick<TracedCall, 'name'> &
  Partial<Pick<TracedCall, 'element' | 'value' | 'error'>>;

/** The calls of one visit that the server does not have yet. */
export function createTrace() {
  const began = Date.now();
  let calls: TracedCall[] = [];
  let [number, reads] = [0, 0];

  return {
    add(item: number | null, { name, element = '', value = '', error = null }: Call) {
      if (name.endsWith('Initialize')) reads = 0;
      if (name.endsWith('GetValue') && ++reads > readsTraced) return;
      if (name.endsWith('Commit') && calls.at(-1)?.name === name) return;
      calls.push({
        item,
        name,
        number: ++number,
        at: Math.max(0, Date.now() - began),
        element: short(element),
        value: short(value),
        error: error && short(error),
      });
      if (calls.length > limits.scormCallsPerSave)
        calls.splice(
          Math.max(
            0,
            calls.findIndex((call) => !bearsOnResult(call)),
          ),
          1,
        );
    },
    unsent: () => [...calls],
    forget(sent: readonly TracedCall[]) {
      calls = calls.filter((call) => call.number > (sent.at(-1)?.number ?? 0));
    },
  };
}

export type Trace = ReturnType<typeof createTrace>;
