import { createHash } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import type { CardType } from '#rules/cards.ts';
import { basicAuthorization, postJson, type Protocol } from './protocol.ts';
import { findCompletions, findCorrections, findStarts, siteOf } from './subjects.ts';
import type { StoredDelivery, StoredDestination } from './tables.ts';

type Start = Awaited<ReturnType<typeof findStarts>>[number];
type Completion = Awaited<ReturnType<typeof findCompletions>>[number];
type Correction = Awaited<ReturnType<typeof findCorrections>>[number];

const vocabulary = 'http://adlnet.gov/expapi';
const activityTypes: Partial<Record<CardType, string>> = {
  course: 'course',
  pathways: 'course',
  journey: 'course',
  quiz: 'assessment',
};

/** A version 5 UUID, which is always the same for one name. */
function uuidOf(namespace: string, name: string): string {
  const hash = createHash('sha1')
    .update(Buffer.from(namespace.replaceAll('-', ''), 'hex'))
    .update(name)
    .digest();
  hash.writeUInt8((hash.readUInt8(6) & 0x0f) | 0x50, 6);
  hash.writeUInt8((hash.readUInt8(8) & 0x3f) | 0x80, 8);
  return hash.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const verb = (name: string) => ({ id: `${vocabulary}/verbs/${name}`, display: { 'en-US': name } });

function statementWriter(site: string, { namespace, identifiesBy }: StoredDestination) {
  const idOf = (name: string) => uuidOf(namespace, name);
  const completionIdOf = (completionId: number, correctionId: number | null) =>
    idOf(`completion ${completionId} ${correctionId ?? 0}`);
  const activityIdOf = (cardId: number) => `${site}/api/v1/cards/${cardId}`;

  const actorOf = ({ id, email, firstName, lastName }: Start['person']) => ({
    objectType: 'Agent',
    name: `${firstName} ${lastName}`.trim(),
    ...(identifiesBy === 'email' && email
      ? { mbox: `mailto:${email}` }
      : { account: { homePage: site, name: String(id) } }),
  });

  const about = ({ person, card, enrolmentId }: Omit<Start, 'startedAt'>) => ({
    actor: actorOf(person),
    object: {
      objectType: 'Activity',
      id: activityIdOf(card.id),
      definition: {
        name: { [card.language ?? 'und']: card.title },
        type: `${vocabulary}/activities/${activityTypes[card.cardType] ?? 'lesson'}`,
        moreInfo: card.url,
      },
    },
    context: {
      registration: idOf(`enrolment ${enrolmentId}`),
      platform: 'Trellis',
      ...(card.courseId !== null && {
        contextActivities: { parent: [{ id: activityIdOf(card.courseId) }] },
      }),
    },
  });

  const completed = (completion: Completion, correctionId: number | null = null) => ({
    id: completionIdOf(completion.completionId, correctionId),
    timestamp: completion.completedAt,
    verb: verb('completed'),
    ...about(completion),
    result: {
      completion: true,
      ...(completion.source === 'passed' && { success: true }),
      ...(completion.score !== null && {
        score: {
          scaled: Math.round(completion.score * 100) / 10_000,
          raw: completion.score,
          min: 0,
          max: 100,
        },
      }),
    },
  });

  return {
    completed,

    attempted: (start: Start) => ({
      id: idOf(`start ${start.enrolmentId}`),
      timestamp: start.startedAt,
      verb: verb('attempted'),
      ...about(start),
    }),

    /** A statement cannot be changed, so the last one is voided and another takes its place. */
    corrected: (correction: Correction) => [
      {
        id: idOf(`voiding ${correction.correctionId}`),
        timestamp: correction.correctedAt,
        actor: { objectType: 'Agent', account: { homePage: site, name: 'trellis' } },
        verb: verb('voided'),
        object: {
          objectType: 'StatementRef',
          id: completionIdOf(correction.completionId, correction.formerCorrectionId),
        },
      },
      ...(correction.isVoid ? [] : [completed(correction, correction.correctionId)]),
    ],
  };
}

async function statementsOf(
  ctx: Context,
  store: StoredDestination,
  { event, subjectIds }: StoredDelivery,
): Promise<object[]> {
  const write = statementWriter(siteOf(ctx), store);
  const ids = subjectIds.map(Number);
  if (event === 'learning.started') return (await findStarts(ctx, ids)).map(write.attempted);
  if (event === 'learning.corrected')
    return (await findCorrections(ctx, ids)).flatMap(write.corrected);
  return (await findCompletions(ctx, ids)).map((completion) => write.completed(completion));
}

const alreadyStored = 409;

export const xapi: Protocol = {
  bodyOf: statementsOf,

  async send(ctx, store, delivery) {
    const url = new URL(store.url);
    url.pathname = url.pathname.replace(/(\/statements)?\/*$/, '/statements');
    const headers = {
      'x-experience-api-version': '1.0.3',
      authorization: basicAuthorization(
        store.username,
        ctx.services.secrets.open(store.sealedSecret),
      ),
    };
    const post = (statements: object[]) => postJson(ctx, url, headers, JSON.stringify(statements));

    const statements = await statementsOf(ctx, store, delivery);
    const answer = await post(statements);
    if (answer.status !== alreadyStored) return answer;

    // A store that knows one id refuses the whole list, so the others have to go singly.
    for (const statement of statements.length > 1 ? statements : []) {
      const single = await post([statement]);
      if (!single.isTaken && single.status !== alreadyStored) return single;
    }
    return { ...answer, isTaken: true };
  },
};
