import type { z } from 'zod';
import type { quizPart } from '#contract/assessment-parts.ts';

type Question = NonNullable<z.input<typeof quizPart>['questions']>[number];

/** A right option starts with a star. */
function choice(text: string, options: string[], feedback: string): Question {
  const parsed = options.map((one) => ({
    text: one.replace(/^\*/, ''),
    isCorrect: one[0] === '*',
  }));
  const hasSeveral = parsed.filter(({ isCorrect }) => isCorrect).length > 1;
  return {
    type: hasSeveral ? 'multiple_choice' : 'single_choice',
    text,
    options: parsed,
    feedback,
  };
}
const statement = (text: string, isTrue: boolean, feedback: string): Question => ({
  type: 'true_false',
  text,
  isTrue,
  feedback,
});
const optionsOf = (...texts: string[]) => texts.map((text) => ({ text }));

export const securityQuiz = {
  cardType: 'quiz',
  title: 'Would you take the bait?',
  summary: 'Five everyday situations that test your eye for a scam.',
  body: '<p>Each of these has happened at a company like ours. You have two attempts.</p>',
  quiz: {
    passMark: 80,
    maxAttempts: 2,
    questions: [
      choice(
        'A supplier e-mails to say that their bank details have changed, and that an invoice is overdue. What do you do?',
        [
          '*Ring them on the number that we already hold',
          'Ring the number in the e-mail’s signature',
          'Reply, and ask them to confirm',
          'Pay a small amount first, as a test',
        ],
        'Their mailbox may have been taken over, so check by a route that the message did not give you.',
      ),
      choice(
        'Which of these should make you stop and check a message?',
        [
          '*It says that you must act within the hour',
          '*It asks you to keep the request to yourself',
          '*Its link leads to fernhill-energy.example.net',
          'It arrived during working hours',
        ],
        'Urgency, secrecy and a look-alike address are the usual tools. The time of day tells you nothing.',
      ),
      statement(
        'A padlock in the address bar shows that a site belongs to the company that it names.',
        false,
        'The padlock only says that the connection is encrypted. Fake sites have one too.',
      ),
      {
        type: 'short_answer',
        text: 'What is phishing by text message called?',
        accepted: ['smishing', 'SMS phishing'],
        feedback: 'Missed parcels and unpaid bills are its favourite stories.',
      },
      {
        type: 'ordering',
        text: 'You have typed your password into a fake page. Put what happens next in order.',
        options: optionsOf(
          'You notice that the address is wrong',
          'You close the page, and tell the service desk at once',
          'With their help, you change the password and sign out every device',
          'They check what the account did in the meantime, and close the case',
        ),
        feedback: 'Minutes matter, and nobody is blamed for reporting quickly.',
      },
    ],
  },
} as const;

export const energyQuiz = {
  cardType: 'quiz',
  title: 'Home energy in numbers',
  summary:
    'The sums behind our panels, batteries and heat pumps, for people who are not engineers.',
  body: '<p>This is for practice: take it as often as you like, and get different sums each time.</p>',
  quiz: {
    passMark: 75,
    showAnswers: 'each_attempt',
    pools: [{ id: 'sums', name: 'Sums', draw: 2 }],
    questions: [
      choice(
        'Which unit says how much energy a battery holds?',
        ['*Kilowatt-hours', 'Kilowatts', 'Volts', 'Amps'],
        'Kilowatts are a rate. Kilowatt-hours are that rate kept up for a time.',
      ),
      statement(
        'Solar panels make no electricity on a cloudy day.',
        false,
        'They make much less, but scattered light still counts.',
      ),
      ...[
        choice(
          'A 2 kW heater runs for 90 minutes. How much energy does it use?',
          ['*3 kWh', '1.5 kWh', '2 kWh', '180 kWh'],
          '2 kW for 1.5 hours is 3 kWh.',
        ),
        choice(
          'A heat pump with a coefficient of performance of 3 uses 4 kWh of electricity. How much heat does it deliver?',
          ['*12 kWh', '1.3 kWh', '4 kWh', '7 kWh'],
          'It moves heat in from outside, and delivers three units for each that it uses.',
        ),
        choice(
          'A battery has 10 kWh to give, and the house draws a steady 500 W. How long does it last?',
          ['*20 hours', '2 hours', '5 hours', '50 hours'],
          '10 kWh divided by 0.5 kW is 20 hours.',
        ),
        choice(
          'A roof has ten panels of 400 W each. What is its peak output?',
          ['*4 kW', '0.4 kW', '40 kW', '400 kW'],
          'Ten times 400 W is 4,000 W. It reaches that only in strong sun.',
        ),
      ].map((question) => ({ ...question, poolId: 'sums' })),
    ],
  },
} as const;

export const learningTimePoll = {
  cardType: 'poll',
  title: 'When should we keep time free for learning?',
  summary: 'We are setting aside an hour a week with no meetings. Help us to choose it.',
  poll: {
    question: 'Which hour would you really use?',
    options: optionsOf(
      'Monday morning',
      'Wednesday after lunch',
      'Friday morning',
      'An hour that my team chooses',
    ),
  },
} as const;

export const topicsPoll = {
  cardType: 'poll',
  title: 'What should the next lunchtime talks cover?',
  summary: 'The two with most votes get a speaker next quarter.',
  poll: {
    question: 'Which talks would you come to?',
    allowsSeveral: true,
    options: optionsOf(
      'How a heat pump works',
      'A day with an installation crew',
      'How we forecast demand',
      'What customers ring us about',
    ),
  },
} as const;

export const chartProject = {
  cardType: 'project',
  title: 'Redraw a chart that misleads',
  summary:
    'Take a chart from your own work, make its point obvious, and get a colleague’s feedback.',
  durationMinutes: 90,
  body: `<p>Find a chart that your team uses and that people misread, or have to be talked through.</p>
    <h2>What to hand in</h2>
    <ol><li>The question that the chart should answer, in one sentence.</li><li>What you changed, and why.</li>
    <li>The new chart, as a file or a link. Leave out anything that identifies a customer.</li></ol>
    <h2>What reviewers look for</h2>
    <ul><li>The title states the finding.</li><li>Bars start at zero, and every axis names its unit.</li>
    <li>A reader gets the point in ten seconds, without you there.</li></ul>`,
} as const;

export const chartSubmissions = [
  {
    text: 'Question: which region waits longest for an installation?\n\nThe pie with nine slices is now a bar chart, sorted by median days, with the North in colour and the rest in grey. Its title is “The North waits 11 days longer than anywhere else”.',
    review: {
      decision: 'approved',
      score: 92,
      feedback: 'The title does the work, and the median was the right choice.',
    },
  },
  {
    text: 'Question: are battery faults rising?\n\nI replaced the table with a line of faults for each month.',
    review: {
      decision: 'returned',
      score: null,
      feedback:
        'A line is right, but we have twice as many batteries out there as a year ago. Show faults per thousand installed, and put the finding in the title.',
    },
  },
  {
    text: 'Question: did the new tariff page bring more sign-ups?\n\nThe old bars started at 900, so a rise of 4% looked like a doubling. They now start at zero, with last year’s weeks beside them. The title is “Sign-ups rose 4%, much as they did last spring”.',
  },
  {
    text: 'Question: when do customers ring us?\n\nSeven overlapping lines became a grid of days and hours, shaded by calls. Monday from 8 to 10 stands out at once, and that is now the title.',
  },
] as const;
