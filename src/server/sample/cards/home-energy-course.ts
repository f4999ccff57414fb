import type { InputOf } from '#contract/endpoint.ts';
import type { createLesson } from '#contract/outlines.ts';
import { article } from './card.ts';

type Lesson = Omit<InputOf<typeof createLesson>, 'id'> & { isOptional?: boolean };

function lesson(title: string, idea: string, points: string[], exercise: string): Lesson {
  const { body } = article(title, '', idea, points, exercise);
  return { cardType: 'article', title, body, durationMinutes: 5 };
}

const choices = (right: string, ...wrong: string[]) => [
  { text: right, isCorrect: true },
  ...wrong.map((text) => ({ text })),
];

const check: Lesson = {
  cardType: 'quiz',
  title: 'Check what you know',
  durationMinutes: 5,
  quiz: {
    passMark: 75,
    questions: [
      {
        text: 'A 2 kW heater runs for three hours. How much energy does it use?',
        options: choices('6 kWh', '6 kW', '1.5 kWh'),
        feedback: 'Energy is power multiplied by time.',
      },
      {
        type: 'true_false',
        text: 'A battery makes a home use less energy.',
        isTrue: false,
        feedback: 'It moves energy from one hour to another, and loses a little on the way.',
      },
      {
        type: 'ordering',
        text: 'The sun is out. In which order does the system use the solar power?',
        options: ['Run the home', 'Charge the battery', 'Export to the grid'].map((text) => ({
          text,
        })),
      },
      {
        text: 'A customer’s battery is empty every December evening. What is the likeliest reason?',
        options: choices(
          'There is too little winter sun to fill it',
          'The battery has failed',
          'The meter is exporting too much',
        ),
        feedback: 'Charging it overnight on a cheap rate is the usual answer.',
      },
    ],
  },
};

export const homeEnergyCourse: { title: string; lessons: Lesson[] }[] = [
  {
    title: 'The basics',
    lessons: [
      lesson(
        'Kilowatts and kilowatt-hours',
        'Power is how fast energy flows, and is measured in kilowatts (kW). Energy is how much has flowed, and is measured in kilowatt-hours (kWh). Customers pay for energy, and equipment is limited by power.',
        [
          'Multiply power by time to get energy: 3 kW for 20 minutes is 1 kWh.',
          'A battery has both figures: how much it holds, and how fast it can give it back.',
          'When a customer quotes a number, check which of the two they mean.',
        ],
        'Find the power on the base of your kettle. How many three-minute boils make one kilowatt-hour?',
      ),
      lesson(
        'A day in the life of a home',
        'Most homes use the most electricity at breakfast and in the early evening. Solar panels make the most at midday, when many homes are empty. Everything that Fernhill sells helps to close that gap.',
        [
          'A fridge and devices on standby draw a little all day and all night.',
          'Heating and car charging dwarf the rest, and can often wait a few hours.',
          'The seasons matter more than the hours: December gives a small part of June’s sun.',
        ],
        'Sketch your own home’s use over a weekday. Which of the peaks could move?',
      ),
    ],
  },
  {
    title: 'What we install',
    lessons: [
      lesson(
        'Panels, inverter and battery',
        'Panels make direct current, and the inverter turns it into the alternating current that a home uses. Solar power runs the home first, then charges the battery, and only then goes to the grid.',
        [
          'A battery moves energy in time. It does not make any, and loses a little.',
          'In winter it can charge overnight on a cheap rate instead.',
          'Without backup wiring, the system switches off in a power cut, to protect those who mend the lines.',
        ],
        'Explain in two sentences why a home with a full battery may still draw from the grid while the oven and the shower are both on.',
      ),
      {
        ...lesson(
          'Tariffs that change by the hour',
          'Electricity costs more to supply when everyone wants it. A time-of-use tariff passes that on, and rewards a home that can wait.',
          [
            'It needs a smart meter.',
            'It suits homes with a battery, a heat pump or an electric car.',
            'A home that cannot move its evening use may pay more.',
          ],
          'A battery moves 5 kWh a day from a rate of 30p to one of 10p. Before losses, what does that save in a month?',
        ),
        isOptional: true,
      },
      check,
    ],
  },
];
