import * as contract from '#contract/authoring.ts';
import type { ScormSave } from '#contract/scorm-saves.ts';
import { createCard } from '#modules/content/api.ts';
import { storeFile } from '#modules/files/api.ts';
import { importPackage, launchScorm, saveAttempt, unpackPackage } from '#modules/scorm/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { markOf } from '#rules/scorm/results.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';
import { zipSampleCourse } from './scorm-courses.ts';

const ladderQuestions = [
  { id: 'ladder_angle', right: 'one metre', wrong: 'two metres' },
  { id: 'points_of_contact', right: 'three', wrong: 'two' },
  { id: 'cracked_stile', right: 'take it out of use', wrong: 'tape it' },
  { id: 'long_job', right: 'a tower', wrong: 'a ladder' },
  { id: 'out_of_reach', right: 'move the ladder', wrong: 'lean' },
];

/** For each person, the questions that they got wrong. With null, they stopped before the first. */
const ladderAttempts = [[], [3], [0], [0, 3], null, [3]];

/** What the ladder course sends for one sitting. */
function ladderSave(token: string, missed: number[] | null, seconds: number): ScormSave {
  const answered = missed ? ladderQuestions : [];
  const answers = answered.map(({ id, right, wrong }, place) => ({
    id,
    type: 'fill-in',
    'correct_responses.0.pattern': right,
    student_response: missed?.includes(place) ? wrong : right,
    result: missed?.includes(place) ? 'wrong' : 'correct',
  }));
  const values = {
    'cmi.core.lesson_location': missed ? '8' : '2',
    ...(missed && { 'cmi.core.score.raw': String(100 - missed.length * 20) }),
    'cmi.core.lesson_status': missed ? 'completed' : 'incomplete',
    'cmi.core.exit': 'suspend',
  };
  const mark = markOf('1.2', values, { passMark: 80, completionThreshold: null });
  const memory = Object.fromEntries(answers.map((each) => [each.id, each.student_response]));
  const calls = [
    { name: 'LMSInitialize', element: '', value: '' },
    ...Object.entries(values).map(([element, value]) => ({ name: 'LMSSetValue', element, value })),
    { name: 'LMSFinish', element: '', value: '' },
  ];
  return {
    token,
    seconds,
    number: 1,
    current: 0,
    outcome: mark,
    items: [
      {
        index: 0,
        state: { values, mark, seconds, round: 1, hasConnected: true, hasEnded: false },
        answers: Object.fromEntries(answers.entries()),
        suspendData: { keepStart: 0, keepEnd: 0, middle: JSON.stringify(memory) },
      },
    ],
    calls: calls.map((call, number) => ({
      ...call,
      number,
      item: 0,
      error: null,
      at: number ? seconds * 1000 : 0,
    })),
  };
}

const as = (ctx: Context, id: number, days: number): UserContext =>
  daysAgo({ ...ctx, actor: { id, permissions: ['CREATE_CONTENT'] } }, days);

/** Adds a course in each version of SCORM, and returns some installers' attempts at one. */
export async function fillScorm(now: Context, { people, skillId }: Sample): Promise<SampleEvent[]> {
  // A zip that is waiting for its scan could not be published.
  if (now.services.config.clamd) return [];

  const author = as(
    now,
    lookUp(people.map(({ id, persona }) => ({ id, name: persona })))('admin'),
    58,
  );

  async function publish(folder: string, skill: string, card: object) {
    const content = await zipSampleCourse(folder);
    const { id: fileId } = await storeFile(author, { name: `${folder}.zip`, content });
    await unpackPackage.run(author, await importPackage(author, { fileId, createsCard: false }));
    const skills = [{ id: skillId(skill), level: 1 }];
    const fields = { ...card, skills, cardType: 'scorm', language: 'en', status: 'published' };
    return createCard(
      author,
      contract.createCard.input.parse({ ...fields, scorm: { fileId, rule: 'passed' } }),
    );
  }

  const id = await publish('ladders', 'Working at height', {
    title: 'Using ladders safely',
    summary:
      'When a ladder is the right tool, how to check it and how to set it up, with five questions.',
    durationMinutes: 6,
  });
  await publish('lone-working', 'Risk assessment', {
    title: 'Working alone on site',
    summary:
      'Two short lessons on visiting a customer by yourself, and a check that opens once both are done.',
    durationMinutes: 8,
  });

  const colleagues = people.filter(({ persona, status }) => !persona && status === 'active');
  return ladderAttempts.map((missed, index) => {
    const days = 40 - index * 5;
    const ctx = as(now, found(colleagues.at(-1 - index * 3)).id, days);
    return {
      daysAgo: days,
      async happen() {
        const { writer } = await launchScorm(ctx, { id, startsOver: false });
        await saveAttempt(
          ctx,
          ladderSave(found(writer ?? undefined).token, missed, missed ? 290 + index * 35 : 95),
        );
      },
    };
  });
}
