import { email, text } from '#contract/common.ts';
import { progress } from '#contract/learning.ts';
import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { validate } from '#rules/field-errors.ts';
import { applyReport, progressReport, selectCourses } from './external-progress.ts';

const name = text(200).regex(/^[^\0]*$/);
const pushed = progressReport.extend({
  course: name,
  email: email.nullish(),
  employeeId: name.nullish(),
});

function readBody(body: string) {
  try {
    return validate(pushed, JSON.parse(body));
  } catch {
    throw new Problem('badRequest', { cause: 'the body must be JSON.' });
  }
}

/** Where a source reports progress. Its key is good for its own courses, and for nothing else. */
export const pushRoute: ProtocolRoute = {
  method: 'POST',
  path: '/api/v1/course-sources/:id/progress',
  isForAnyAddress: true,
  async handle(ctx, { params, headers, body }) {
    const key = /^bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    const source = await ctx.db
      .selectFrom('courseSources')
      .select('id')
      .where('pushKeyHash', '=', hashToken(key))
      .where('tracking', '=', 'push')
      .executeTakeFirst();
    if (!source || String(source.id) !== params.id) throw new Problem('pushKeyInvalid');

    const read = readBody(body);
    if (read.errors) throw new Problem('invalidInput', {}, read.errors);
    const { data } = read;
    const [column, value] = data.employeeId
      ? (['employeeId', data.employeeId] as const)
      : (['email', data.email] as const);
    if (!value) throw invalidField('email', 'emailOrId');

    const course = await selectCourses(ctx)
      .where('sourceId', '=', source.id)
      .where('externalId', '=', data.course)
      .executeTakeFirst();
    const { cardId } = found(course, 'pushedCourseUnknown');
    const person = await ctx.db
      .selectFrom('people')
      .select('id')
      .where(column, '=', value)
      .where('status', '<>', 'left')
      .executeTakeFirst();
    const result = await applyReport(ctx, found(person, 'pushedPersonUnknown').id, cardId, data);
    return { type: 'application/json', body: JSON.stringify(progress.parse(result)) };
  },
};
