import { randomUUID } from 'node:crypto';
import type { ConfirmationMethod } from '#contract/confirmation.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/gates.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { checkOwnPassword, spendConfirmation } from '#modules/identity/api.ts';
import { releaseCompletion } from '#modules/learning/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { fieldError } from '#rules/field-errors.ts';
import type { Gate } from '#rules/gates.ts';
import { reachGate } from './reach-gate.ts';

type Reached = Awaited<ReturnType<typeof reachGate>>;

async function writePass(
  ctx: UserContext,
  { card, standing }: Reached,
  pass: { gate: Gate; statement?: string; method?: ConfirmationMethod },
): Promise<number> {
  const { id: enrolmentId, finishCount } = found(standing.enrolment);
  const { id } = await ctx.db
    .insertInto('gatePasses')
    .values({
      ...pass,
      enrolmentId,
      finishCount,
      cardVersion: found(card.publishedVersion ?? undefined),
      passedAt: ctx.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function acknowledgeCard(
  outer: UserContext,
  { id, statement }: CheckedInput<typeof contract.acknowledgeCard>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const reached = await reachGate(ctx, id, 'acknowledgement');
    if (statement !== reached.card.terms.gates.acknowledgement?.statement)
      throw new Problem('gateChanged');
    const passId = await writePass(ctx, reached, { gate: 'acknowledgement', statement });
    await recordAudit(ctx, 'gate.acknowledged', { details: { cardId: id, passId, statement } });
    await releaseCompletion(ctx, ctx.actor.id, id);
  });
}

export async function signCard(
  outer: UserContext,
  { id, statement, password }: CheckedInput<typeof contract.signCard>,
): Promise<void> {
  // Outside the transaction, so that a wrong one is counted.
  if (password !== undefined) await checkOwnPassword(outer, password, 'password');

  await transaction(outer, async (ctx) => {
    const reached = await reachGate(ctx, id, 'signature');
    if (statement !== reached.card.terms.gates.signature?.meaning) throw new Problem('gateChanged');
    if (password === undefined) await spendConfirmation(ctx);

    const method = password === undefined ? 'sso' : 'password';
    const passId = await writePass(ctx, reached, { gate: 'signature', statement, method });
    await ctx.db
      .insertInto('signerNames')
      .values({ passId, name: await actorName(ctx) })
      .execute();
    // The log's hash chain then vouches for who signed what, and when.
    await recordAudit(ctx, 'gate.signed', {
      details: { cardId: id, version: reached.card.publishedVersion, passId, statement, method },
    });
    await releaseCompletion(ctx, ctx.actor.id, id);
  });
}

export function evaluateCard(
  outer: UserContext,
  { id, answers }: CheckedInput<typeof contract.evaluateCard>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const reached = await reachGate(ctx, id, 'evaluation');
    const questions = reached.card.terms.gates.evaluation?.questions ?? [];
    const given = new Map(Object.entries(answers).filter(([, answer]) => answer !== ''));
    if (![...given.keys()].every((key) => questions.some((question) => question.id === key)))
      throw new Problem('gateChanged');

    const errors = questions.flatMap(({ id: key, kind, isRequired }) => {
      const answer = given.get(key);
      if (answer === undefined) return isRequired ? fieldError(`answers.${key}`, 'required') : [];
      const fits = (kind === 'rating') === (typeof answer === 'number');
      return fits ? [] : fieldError(`answers.${key}`, 'answerDoesNotFit');
    });
    if (errors.length > 0) throw new Problem('invalidInput', {}, errors);

    const response = { responseId: randomUUID(), cardId: id, answeredOn: await orgToday(ctx) };
    const rows = questions.flatMap(({ id: questionId, text: question }, position) => {
      const answer = given.get(questionId);
      if (answer === undefined) return [];
      const value = typeof answer === 'number' ? { rating: answer } : { text: answer };
      return { ...response, ...value, position, questionId, question };
    });
    if (rows.length > 0) await ctx.db.insertInto('evaluationAnswers').values(rows).execute();
    await writePass(ctx, reached, { gate: 'evaluation' });
    await releaseCompletion(ctx, ctx.actor.id, id);
  });
}
