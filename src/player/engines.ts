import type { Scorm12API, Scorm2004API } from 'scorm-again';
import type { ScormVersion } from '#rules/scorm/results.ts';

/** One of scorm-again's run times. It checks and holds values, and is never asked to send any. */
export type Engine = Scorm12API | Scorm2004API;

export type Settings = NonNullable<ConstructorParameters<typeof Scorm2004API>[0]>;

const quiet: Settings = { logLevel: 'NONE', onLogMessage: () => {} };

export async function load2004() {
  const { Scorm2004API } = await import('scorm-again/scorm2004');
  return (settings?: Settings) => new Scorm2004API({ ...quiet, ...settings });
}

/** Only the version that a course asks for is fetched. */
export async function loadEngine(version: ScormVersion): Promise<() => Engine> {
  if (version === '2004') return load2004();
  const { Scorm12API } = await import('scorm-again/scorm12');
  return () => new Scorm12API(quiet);
}
