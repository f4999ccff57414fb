/** What checking a package can find, in English. An `error` keeps it from being imported. */
export const scormFindings = {
  noOrganization: ['error', 'The manifest lists no organization, so there is nothing to play.'],
  nothingToLaunch: ['error', 'None of the manifest’s items points at a file to launch.'],
  launchMissing: ['error', '“{{title}}” starts with {{path}}, which is not in the zip.'],
  launchInvalid: [
    'error',
    '“{{title}}” starts with {{path}}, which is neither a file of the course nor a web address.',
  ],
  resourceMissing: [
    'warning',
    '“{{title}}” points at the resource {{id}}, which the manifest does not describe. It is left out.',
  ],
  filesMissing: [
    'warning',
    'The manifest lists files that are not in the zip ({{total, number}}): {{paths}}. The course may play without them.',
  ],
  launchOutside: [
    'warning',
    '“{{title}}” is played from {{host}}, from where it cannot report progress.',
  ],
  outsideHosts: [
    'warning',
    'It loads from other sites, which learners must be able to reach: {{hosts}}.',
  ],
  needsFlash: ['warning', 'It holds Flash files, which browsers no longer play: {{paths}}.'],
  reportsNothing: [
    'note',
    'It reports no progress. Learners open each part, and then mark it as completed themselves.',
  ],
  sequenced: ['note', 'It has its own rules for the order of its parts and for its result.'],
  inFolder: ['note', 'The course is in the zip’s folder {{folder}}.'],
} as const satisfies Record<string, readonly [level: FindingLevel, text: string]>;

export const findingLevels = ['error', 'warning', 'note'] as const;
type FindingLevel = (typeof findingLevels)[number];
export type FindingCode = keyof typeof scormFindings;

export const findingTexts = Object.fromEntries(
  Object.entries(scormFindings).map(([code, [, text]]) => [code, text]),
);
