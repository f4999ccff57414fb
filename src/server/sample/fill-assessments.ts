import * as contract from '#contract/authoring.ts';
import type { ShownQuestion } from '#contract/quizzes.ts';
import { createCard } from '#modules/content/api.ts';
import { voteInPoll } from '#modules/polls/api.ts';
import { finishQuizAttempt, startQuizAttempt } from '#modules/quizzes/api.ts';
import { reviewSubmission, submitWork } from '#modules/submissions/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { noAnswer, type Answer, type Question } from '#rules/quiz.ts';
import * as cards from './cards/assessments.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

/** For each person, each attempt's wrong answers, by their places in the quiz. The last has no attempt left. */
const securityAttempts = [
  [[]],
  [[2]],
  [[1]],
  [[1, 2], [1]],
  [[3]],
  [[2, 3]],
  [
    [1, 2, 4],
    [2, 3],
  ],
];
const energyAttempts = [[[]], [[1]], [[0, 1]]];
const timeVotes = [[2], [3], [2], [1], [2], [0], [3]];
const topicVotes = [[0, 1], [1], [1, 3], [0, 2], [1, 2]];

const as = (ctx: Context, id: number, days: number): UserContext =>
  daysAgo({ ...ctx, actor: { id, permissions: ['CREATE_CONTENT'] } }, days);

/** Adds quizzes, polls and a project, and returns people's taking of them. The learner persona has them all still to do. */
export async function fillAssessments(
  ctx: Context,
  { people, skillId }: Sample,
): Promise<SampleEvent[]> {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const colleagues = people.filter(({ persona, status }) => !persona && status === 'active');
  const someone = (index: number) => found(colleagues[(index * 11 + 5) % colleagues.length]).id;
  const analysts = colleagues.filter(({ department }) => department.startsWith('Data'));

  async function publish(author: string, card: object, teaches?: [skill: string, level: number]) {
    const skills = teaches ? [{ id: skillId(teaches[0]), level: teaches[1] }] : [];
    const fields = contract.createCard.input.parse({
      ...card,
      skills,
      language: 'en',
      status: 'published',
    });
    return { ...fields, id: await createCard(as(ctx, personaId(author), 52), fields) };
  }
  const security = await publish('admin', cards.securityQuiz, ['Security awareness', 1]);
  const energy = await publish('admin', cards.energyQuiz);
  const time = await publish('admin', cards.learningTimePoll);
  const topics = await publish('leader', {
    ...cards.topicsPoll,
    poll: { ...cards.topicsPoll.poll, closesOn: dayIn(ctx, 30) },
  });
  const project = await publish(
    'admin',
    { ...cards.chartProject, project: { reviewerIds: [personaId('manager')], requires: ['text'] } },
    ['Data visualisation', 2],
  );

  const event = (id: number, days: number, act: (actor: UserContext) => Promise<unknown>) => ({
    daysAgo: days,
    happen: () => act(as(ctx, id, days)),
  });
  const attemptsAt = ({ id, quiz }: typeof security, takers: number[][][]) =>
    takers.flatMap((attempts, index) =>
      attempts.map((missed, number) =>
        event(someone(index), 30 - index * 3 - number, (taker) =>
          takeQuiz(taker, id, quiz?.questions ?? [], missed),
        ),
      ),
    );
  const votesIn = ({ id, poll }: typeof time, votes: number[][]) =>
    votes.map((places, index) => {
      const choices = places.map((place) => found(poll?.options[place]).text);
      return event(someone(index + 3), 20 - index, (voter) => voteInPoll(voter, { id, choices }));
    });

  return [
    ...attemptsAt(security, securityAttempts),
    ...attemptsAt(energy, energyAttempts),
    ...votesIn(time, timeVotes),
    ...votesIn(topics, topicVotes),
    ...cards.chartSubmissions.map((work, index) => {
      const days = 14 - index * 3;
      return event(found(analysts[index]).id, days, async (learner) => {
        const { id } = project;
        const link = `https://charts.example.com/fernhill/${101 + index}`;
        const made = await submitWork(learner, { id, text: work.text, link, fileIds: [] });
        if (!('review' in work)) return;
        const reviewer = as(ctx, personaId('manager'), days - 1);
        await reviewSubmission(reviewer, { ...work.review, id, submissionId: made.id });
      });
    }),
  ];
}

async function takeQuiz(ctx: UserContext, id: number, questions: Question[], missed: number[]) {
  const attempt = await startQuizAttempt(ctx, { id });
  const answers = attempt.questions.map((shown, index) => {
    const place = questions.findIndex(({ text }) => text === shown.text);
    return {
      ...answerTo(shown, found(questions[place]), !missed.includes(place)),
      question: index,
    };
  });
  await finishQuizAttempt(ctx, { id, attemptId: attempt.id, answers });
}

function answerTo(shown: ShownQuestion, question: Question, isRight: boolean): Answer {
  const { type, options, isTrue, accepted } = question;
  if (type === 'short_answer') return { ...noAnswer, text: isRight ? found(accepted[0]) : 'spam' };
  if (type === 'true_false') return { ...noAnswer, chosen: [isTrue === isRight ? 0 : 1] };
  const wanted =
    type === 'ordering'
      ? isRight
        ? options
        : options.toReversed()
      : options.filter(({ isCorrect }) => isCorrect === isRight).slice(0, isRight ? undefined : 1);
  return { ...noAnswer, chosen: wanted.map(({ text }) => shown.options.indexOf(text)) };
}
