import { describe, expect, test } from 'vitest';
import { applicationStates, parties, transitionsFrom } from './applications.ts';

/** Every move that is allowed, with a star if it can need a release. */
const allowed = (terms) =>
  [null, ...applicationStates]
    .flatMap((state) =>
      parties.flatMap((party) =>
        transitionsFrom({ state, ...terms }, party).map(
          ({ to, needsRelease }) => `${state ?? 'none'} ${to}${needsRelease ? '*' : ''} ${party}`,
        ),
      ),
    )
    .toSorted();

const open = 'applied pendingconfirmation pending approved accepted confirmed inprogress'.split(
  ' ',
);
const always = [
  'none pendingconfirmation owner',
  'withdrawn pendingconfirmation owner',
  'rejected pendingconfirmation owner',
  'applied approved* owner',
  'pendingconfirmation accepted* applicant',
  'approved confirmed applicant',
  'accepted confirmed owner',
  'pending rejected manager',
  ...open.flatMap((state) => [`${state} rejected owner`, `${state} withdrawn applicant`]),
];
const inProjects = [
  'confirmed inprogress owner',
  'confirmed inprogress calendar',
  'inprogress completed owner',
];

describe.each([
  { isProject: true, isApplicationRequired: true, first: 'applied' },
  { isProject: true, isApplicationRequired: false, first: 'confirmed*' },
  { isProject: false, isApplicationRequired: true, first: 'applied' },
])('project $isProject, application $isApplicationRequired', ({ first, ...terms }) => {
  test.each(['approved', 'accepted', 'confirmed'])(
    'has these moves and no other, with a release leading to %s',
    (awaitedState) => {
      expect(allowed({ ...terms, awaitedState })).toEqual(
        [
          ...always,
          ...(terms.isProject ? inProjects : []),
          `none ${first} applicant`,
          `withdrawn ${first} applicant`,
          `pending ${awaitedState} manager`,
        ].toSorted(),
      );
    },
  );
});
