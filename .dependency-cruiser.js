/** The server's modules, lowest row first. A module imports only from lower rows, and only their `api.ts`. */
const rows = [
  ['audit'],
  ['org'],
  ['files', 'places'],
  ['people', 'languages'],
  ['notifications'],
  ['groups'],
  ['profiles', 'appearance'],
  ['identity', 'skills'],
  ['content', 'job-roles', 'registration'],
  ['learning', 'matching'],
  ['skill-directory', 'skill-assessments', 'detection'],
  ['outlines', 'certificates'],
  ['assignments', 'classroom', 'quizzes', 'polls', 'submissions', 'course-sources'],
  ['scorm', 'billing'],
  ['approvals'],
  ['gates', 'reliefs', 'reminders'],
  ['dashboard'],
  ['records', 'passports'],
  ['compliance'],
  ['opportunities'],
  ['applications'],
  ['vacancies', 'projects', 'mentorship'],
  ['career', 'career-paths', 'sourcing'],
  ['plans', 'channels'],
  ['social'],
  ['search', 'leaderboard', 'profile-pages', 'feed', 'live'],
  ['analytics', 'reports'],
  ['operations', 'integrations', 'extensions', 'onboarding', 'provisioning'],
  ['privacy'],
];

const modules = '^src/server/modules';
const anyOf = (names) => `${modules}/(${names.join('|')})/`;
const tests = String.raw`\.test\.ts$|^src/server/testing/`;

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { pathNot: tests, ...from },
  to,
});

/** Within `src`, the folder may import only itself and the others named. */
const layer = (folder, ...below) =>
  forbid(
    `${folder}-imports-only-below`,
    { path: `^src/${folder}/` },
    { path: '^src/', pathNot: `^src/(${[folder, ...below].join('|')})/` },
  );

const shared = ['contract', 'rules'];

export default {
  forbidden: [
    forbid(
      'no-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
    forbid('no-test-code-in-product', {}, { path: tests }),
    forbid(
      'no-node-in-browser',
      { path: '^src/(web|contract|rules)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-dev-dependency-in-server',
      { path: '^src/(server|contract|rules)/' },
      { dependencyTypes: ['npm-dev'], pathNot: 'node_modules/@types/' },
    ),

    layer('rules'),
    layer('contract', 'rules'),
    layer('server', 'web/locales', ...shared),
    layer('server/platform', 'server/locales', ...shared),
    layer('server/migrations', 'server/platform'),
    layer('server/modules', 'server/platform', 'web/locales', ...shared),
    layer('player', ...shared),
    layer('web', ...shared),
    layer('web/lib', 'web/locales', ...shared),
    layer('web/ui', 'web/lib', ...shared),
    layer('web/entities', 'web/ui', 'web/lib', ...shared),
    layer('web/features', 'web/entities', 'web/ui', 'web/lib', ...shared),
    forbid(
      'features-stay-apart',
      { path: '^src/web/features/([^/]+)/' },
      { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    ),

    forbid('module-has-no-row', {}, { path: `${modules}/`, pathNot: anyOf(rows.flat()) }),
    ...rows.map((row, index) =>
      forbid(
        `${row.join('-')}-imports-only-lower-rows`,
        { path: anyOf(row) },
        { path: anyOf(rows.slice(index).flat()), pathNot: `${modules}/$1/` },
      ),
    ),
    forbid(
      'modules-meet-at-api',
      { path: `${modules}/([^/]+)/` },
      { path: `${modules}/`, pathNot: [`${modules}/$1/`, String.raw`/api\.ts$`] },
    ),
    forbid(
      'app-uses-api-and-module',
      { path: '^src/server/(app|cli|sample)/' },
      { path: `${modules}/`, pathNot: String.raw`/(api|module)\.ts$` },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
