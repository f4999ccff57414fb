import * as contract from '#contract/authoring.ts';
import { decideApprovals, listApprovals } from '#modules/approvals/api.ts';
import { createCard } from '#modules/content/api.ts';
import * as gates from '#modules/gates/api.ts';
import { completeCard } from '#modules/learning/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { samplePassword } from './accounts.ts';
import * as cards from './cards/gated.ts';
import { daysAgo, type Sample, type SampleEvent } from './sample.ts';

/** Adds two cards that have all eight gates between them. The manager persona has requests waiting, and the learner can ask next. */
export async function fillGates(ctx: Context, { people }: Sample): Promise<SampleEvent[]> {
  const persona = (name: string) => found(people.find((person) => person.persona === name));
  const manager = persona('manager');
  const team = people.filter(
    (person) =>
      person.managerId === manager.employeeId && !person.persona && person.status === 'active',
  );
  const as = ({ id }: { id: number }, days: number): UserContext =>
    daysAgo({ ...ctx, actor: { id, permissions: ['CREATE_CONTENT'] } }, days);

  function publish(article: object, set: object = {}) {
    const fields = {
      ...article,
      cardType: 'article',
      language: 'en',
      status: 'published',
      gates: set,
    };
    return createCard(as(persona('admin'), 58), contract.createCard.input.parse(fields));
  }
  const basicsId = await publish(cards.meterBasics);
  const workspaceId = await publish(cards.workspace);
  const id = await publish(cards.rawData, {
    prerequisiteIds: [basicsId],
    enrolmentApproval: { by: 'manager' },
    preWorkIds: [workspaceId],
    evaluation: { questions: cards.rawDataQuestions },
    acknowledgement: { statement: cards.rawDataStatement },
    completionApproval: { by: 'manager' },
  });
  const concernsId = await publish(cards.raisingConcerns);
  const conductId = await publish(cards.conduct, {
    postWorkIds: [concernsId],
    signature: { meaning: cards.conductMeaning },
  });

  async function ask(learner: UserContext, message = '') {
    await completeCard(learner, basicsId);
    await gates.askApproval(learner, { id, gate: 'enrolmentApproval', message });
  }
  async function approve(days: number, personId: number) {
    const waiting = { q: '', state: 'waiting', whose: 'mine', page: 1, pageSize: 20 } as const;
    const { items } = await listApprovals(as(manager, days), waiting);
    const ids = items.flatMap((request) => (request.person.id === personId ? request.id : []));
    await decideApprovals(as(manager, days), { ids, decision: 'approved', comment: '' });
  }

  const askers = team.slice(0, cards.reasonsToAsk.length);
  const takers = team.slice(askers.length, askers.length + cards.rawDataAnswers.length);
  return [
    { daysAgo: 9, happen: () => completeCard(as(persona('learner'), 9), basicsId) },
    ...askers.map((person, index) => ({
      daysAgo: 4 - index,
      happen: () => ask(as(person, 4 - index), cards.reasonsToAsk[index]),
    })),
    ...takers.map((person, index) => {
      const days = 3 + index * 6;
      return {
        daysAgo: days,
        async happen() {
          await ask(as(person, days + 2));
          await approve(days + 1, person.id);
          const learner = as(person, days);
          await completeCard(learner, workspaceId);
          await completeCard(learner, id);
          await gates.evaluateCard(learner, {
            id,
            answers: found(cards.rawDataAnswers[index]),
          });
          await gates.acknowledgeCard(learner, { id, statement: cards.rawDataStatement });
          if (index > 0) await approve(days - 1, person.id);
        },
      };
    }),
    {
      daysAgo: 21,
      async happen() {
        const signer = as(manager, 21);
        await completeCard(signer, conductId);
        await completeCard(signer, concernsId);
        await gates.signCard(signer, {
          id: conductId,
          statement: cards.conductMeaning,
          password: samplePassword,
        });
      },
    },
  ];
}
