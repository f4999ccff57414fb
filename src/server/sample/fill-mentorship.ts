import * as mentorship from '#modules/mentorship/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { forEach, mentorLists } from '#rules/mentorship.ts';
import { sampleMentorLists, sampleMentors } from './mentors.ts';
import { parseSkillLevels } from './roles.ts';
import { dayIn, daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const wednesday = 3;

/** A persona, or the first other person at work with this role and department. */
const finderIn =
  ({ people }: Sample) =>
  (who: string) =>
    found(
      people.find(({ persona, role, department, status }) =>
        persona ? persona === who : status === 'active' && `${role}/${department}` === who,
      ),
    ).id;

async function addMentors(ctx: Context, sample: Sample) {
  const idOf = finderIn(sample);
  for (const list of ['programs', 'topics'] as const)
    for (const [name, description] of Object.entries(sampleMentorLists[list]))
      await mentorship.addOption(asPerson(ctx, idOf('recruiter')), { list, name, description });
  const options = await ctx.db.selectFrom('mentorshipOptions').selectAll().execute();

  const levelsIn = (skills: string) =>
    parseSkillLevels(skills).map(({ name, level }) => ({ skillId: sample.skillId(name), level }));
  await recordEvidence(
    ctx,
    sampleMentors.flatMap(([who, , skills]) =>
      levelsIn(skills).map((held) => ({
        ...held,
        personId: idOf(who),
        source: 'declared' as const,
      })),
    ),
  );
  for (const [who, capacity, skills, offers, languages, description] of sampleMentors) {
    const offered = offers.split(', ').map(lookUp(options));
    await mentorship.saveProfile(asPerson(ctx, idOf(who)), {
      ...forEach(mentorLists, (list) =>
        options.filter((one) => one.list === list && offered.includes(one.id)).map(({ id }) => id),
      ),
      skills: levelsIn(skills).map(({ skillId }) => skillId),
      languages: languages.split(' ').filter(Boolean),
      version: 0,
      capacity,
      description,
    });
  }
  return lookUp(options);
}

/** The learner has one mentor now and had another. The manager has a mentee, a request to answer, and a mentor of his own. */
export async function fillMentorship(ctx: Context, sample: Sample): Promise<SampleEvent[]> {
  const optionId = await addMentors(daysAgo(ctx, 95), sample);
  const idOf = finderIn(sample);
  const as = (who: string, days: number) => daysAgo(asPerson(ctx, idOf(who)), days);

  const ask = (mentee: string, mentor: string, days: number, skill: string, message: string) =>
    mentorship.requestMentorship(as(mentee, days), {
      mentorId: idOf(mentor),
      message,
      skills: [sample.skillId(skill)],
      topics: [],
      program: null,
      duration: optionId(mentor === 'leader' ? '6 months' : '3 months'),
      type: optionId('One to one'),
    });

  async function begin(reply: string, ...request: Parameters<typeof ask>) {
    const [mentee, mentor, days] = request;
    const { id } = await ask(...request);
    await mentorship.acceptMentorship(as(mentor, days - 1), { id, reply });
    return {
      id,
      goal: async (title: string, dueInDays: number, isDone = false) => {
        const goal = { id, title, dueOn: dayIn(ctx, dueInDays) };
        const { id: goalId } = await mentorship.addGoal(as(mentee, days - 2), goal);
        if (isDone)
          await mentorship.updateGoal(as(mentee, days - 2), {
            ...goal,
            goalId,
            isDone,
            version: 1,
          });
      },
      meet: (title: string, inWeeks: number, place: string) =>
        mentorship.addMeeting(as(mentor, days - 2), {
          id,
          title,
          place,
          day: dayIn(ctx, inWeeks * 7 + wednesday - ctx.clock.now().getUTCDay()),
          from: '14:00',
          to: '14:45',
          timeZone: 'Europe/London',
        }),
    };
  }

  async function learnerFinished() {
    const mentor = 'Data Engineer/Data and Insight';
    const { id, goal } = await begin(
      'Gladly. Send me the slowest one.',
      'learner',
      mentor,
      92,
      'SQL',
      'My meter queries take twenty minutes, and I do not know why.',
    );
    await goal('Get the weekly usage report under a minute', -60, true);
    await mentorship.endMentorship(as(mentor, 50), {
      id,
      rating: 5,
      comment: 'You came with a real question every time. Keep reading the query plans.',
    });
    await mentorship.giveFeedback(as('learner', 49), {
      id,
      rating: 5,
      comment: 'The report takes forty seconds now, and I understand why. Thank you!',
    });
  }

  async function learnerNow() {
    const mentor = 'Senior Data Analyst/Data and Insight';
    const { id, goal, meet } = await begin(
      'Happy to. Let us start with the reminder test, since it is real.',
      'learner',
      mentor,
      30,
      'Experiment design',
      'I am often asked whether a change worked, and I would like to be able to answer honestly.',
    );
    await goal('Write a test plan for the meter-reading reminder', -12, true);
    await goal('Run the test, and present its result to the team', 25);
    await goal('Review a colleague’s test plan', 55);
    await meet('Getting started', -3, 'Avon room');
    await meet('Sample sizes', -1, 'Avon room');
    await meet('Reading the first results', 1, 'Avon room');
    await mentorship.addNote(as('learner', 17), {
      id,
      text: 'We meet every second week.\nFirst: decide on one measure before looking at any data. Readings sent within three days seems right.',
    });
    await mentorship.addNote(as(mentor, 3), {
      id,
      text: 'About 9,000 homes in each group would show a change of two points. Split by household, not by meter.\nNext time: bring the first week, and no peeking before then.',
    });
  }

  async function managerNow() {
    const mentoring = await begin(
      'Yes. Bring last month’s numbers.',
      'Customer Success Manager/Customer Success',
      'manager',
      45,
      'Defining metrics',
      'We have three ways of counting churn, and I have to choose one.',
    );
    await mentoring.goal('Agree one definition of churn with Finance', 14);
    await mentoring.meet('The draft definition', 1, 'Severn room');
    const mentored = await begin(
      'I would like that.',
      'manager',
      'leader',
      44,
      'Change management',
      'My team is moving from taking tickets to working inside product teams, and not everyone is keen.',
    );
    await mentored.goal('Hear each analyst’s worries before announcing anything', -20, true);
    await mentored.goal('Place two analysts in product teams', 40);
  }

  /** Enough have come and gone for analytics to show them as a total. */
  async function othersFinished() {
    const mentor = 'Data Engineer/Data and Insight';
    const mentees = sample.people
      .filter(({ persona, status }) => !persona && status === 'active')
      .map(({ role, department }) => `${role}/${department}`)
      .filter(
        (who) => /Engineer|Accountant/.test(who) && !sampleMentors.some(([one]) => one === who),
      );
    for (const [index, mentee] of [...new Set(mentees)].slice(0, 6).entries()) {
      const days = 90 - index * 2;
      const { id, meet } = await begin(
        'Of course.',
        mentee,
        mentor,
        days,
        'SQL',
        'I would like to write my own queries.',
      );
      await meet('A first look at your queries', -10, 'Avon room');
      await mentorship.endMentorship(as(mentor, 55), { id, rating: 4 + (index % 2), comment: '' });
    }
  }

  const askManager = () =>
    ask(
      'Support Adviser/Business Support',
      'manager',
      2,
      'Giving feedback',
      'I have started checking new advisers’ calls. I can hear what is wrong, but I find it hard to say so kindly.',
    );
  const prepare = async () => {
    await mentorship.pause(as('Security Engineer/Infrastructure', 20), { isPaused: true });
    await mentorship.saveInterests(as('learner', 20), {
      topics: [optionId('Technical depth'), optionId('Speaking up')],
      languages: [],
    });
  };

  return [
    { daysAgo: 55, happen: othersFinished },
    { daysAgo: 50, happen: learnerFinished },
    { daysAgo: 43, happen: managerNow },
    { daysAgo: 28, happen: learnerNow },
    { daysAgo: 20, happen: prepare },
    { daysAgo: 2, happen: askManager },
  ];
}
