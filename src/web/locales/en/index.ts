import { fieldErrorMessages } from '#rules/field-errors.ts';
import { importReasons } from '#rules/people.ts';
import { problems, type ProblemCode } from '#rules/problems.ts';
import administration from './administration.json' with { type: 'json' };
import groups from './groups.json' with { type: 'json' };
import learning from './learning.json' with { type: 'json' };
import notifications from './notifications.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import talent from './talent.json' with { type: 'json' };

// oxlint-disable-next-line typescript/no-unsafe-type-assertion
const problemTexts = Object.fromEntries(
  Object.entries(problems).map(([code, [, text]]) => [code, text]),
) as Record<ProblemCode, string>;

/** The texts that the server also needs in English are kept once, in `src/rules`. */
export const english = {
  ...shell,
  ...learning,
  ...talent,
  ...groups,
  ...notifications,
  ...administration,
  problems: problemTexts,
  fieldErrors: fieldErrorMessages,
  importReasons,
};
