import type { ChannelSection, ChannelWidget } from '#contract/channel-layout.ts';
import type { Persona } from '#contract/installation.ts';

type Section = Partial<Omit<ChannelSection, 'id'>> & { picks?: string[] };

export interface SampleChannel {
  name: string;
  description: string;
  isPrivate?: boolean;
  /** The number of a default image. */
  cover?: number;
  curator: Persona;
  contributors?: Persona[];
  followers: Persona[];
  /** How many in a hundred of everyone else follow it. */
  reach: number;
  groups?: string[];
  /** Rules that post what teaches these. */
  skills: string[];
  /** A rule that fills the queue. */
  provider?: string;
  posts: [by: Persona, daysAgo: number, title: string][];
  /** `answer` is a reason for rejecting it, or true. */
  suggestions?: [
    by: Persona,
    daysAgo: number,
    title: string,
    note: string,
    answer?: string | true,
  ][];
  tabs?: { name: string; sections: Section[] }[];
  widgets?: ChannelWidget[];
}

export const sampleChannels: SampleChannel[] = [
  {
    name: 'Working with data',
    description:
      'From a first query to a forecast that holds: what the data team reads, and what it wishes everyone had read.',
    cover: 2,
    curator: 'leader',
    contributors: ['manager'],
    followers: ['learner', 'admin'],
    reach: 30,
    groups: ['Data circle', 'Technology'],
    skills: ['SQL', 'Data visualisation'],
    provider: 'MIT OpenCourseWare',
    posts: [
      ['leader', 40, 'Clean data you can trust'],
      ['leader', 33, 'Averages, spread and uncertainty'],
      ['manager', 21, 'Define a metric that holds up'],
      ['manager', 9, 'Design a fair experiment'],
      ['leader', 2, 'Forecasting energy demand'],
    ],
    suggestions: [
      ['learner', 16, 'Is the model any good?', 'It saved me from a leaky test set.', true],
      [
        'learner',
        8,
        'Pro Git',
        'Analysts need version control too.',
        'A good book, but Engineering craft has it already.',
      ],
      [
        'learner',
        1,
        'Facts, dimensions and grain',
        'It explains why our totals differed last month.',
      ],
      [
        'recruiter',
        3,
        'Present one idea well',
        'For everyone who has to show their numbers to a room.',
      ],
    ],
    tabs: [
      {
        name: '',
        sections: [
          {
            title: 'Start here',
            view: 'listview',
            picks: [
              'SQL joins without surprises',
              'Clean data you can trust',
              'Choose the right chart',
            ],
          },
          { source: 'latest' },
        ],
      },
      {
        name: 'Going further',
        sections: [
          {
            title: 'Evidence and prediction',
            view: 'bigcard',
            picks: [
              'Design a fair experiment',
              'Forecasting energy demand',
              'Is the model any good?',
            ],
          },
          { source: 'popular', view: 'listview' },
        ],
      },
    ],
    widgets: [
      { kind: 'about' },
      { kind: 'note', title: 'Data clinic', text: 'Bring a query or a chart on Thursdays at two.' },
      { kind: 'curators' },
      { kind: 'contributors' },
      { kind: 'skills' },
      {
        kind: 'links',
        title: 'Reference',
        links: [
          { label: 'PostgreSQL manual', url: 'https://www.postgresql.org/docs/' },
          { label: 'pandas user guide', url: 'https://pandas.pydata.org/docs/user_guide/' },
        ],
      },
    ],
  },
  {
    name: 'Leading people',
    description: 'Short reads for anyone who has a team, or is about to.',
    curator: 'manager',
    contributors: ['leader'],
    followers: ['recruiter', 'admin'],
    reach: 22,
    groups: ['New managers'],
    skills: ['Coaching', 'Giving feedback'],
    posts: [
      ['manager', 30, 'Delegate the outcome'],
      ['leader', 6, 'Meetings that end in a decision'],
    ],
    suggestions: [
      ['recruiter', 2, 'Run a structured interview', 'Every hiring manager asks me for this.'],
      ['learner', 5, 'Listen to understand', 'My mentor had me read it before our first meeting.'],
    ],
  },
  {
    name: 'Engineering craft',
    description: 'Reviews, tests, interfaces and incidents: how we build software that lasts.',
    curator: 'admin',
    followers: ['manager'],
    reach: 18,
    groups: ['Technology'],
    skills: ['Secure coding', 'Git'],
    posts: [
      ['admin', 28, 'Review code with care'],
      ['admin', 19, 'Tests that earn their keep'],
      ['admin', 7, 'The first ten minutes of an incident'],
    ],
    suggestions: [
      ['manager', 1, 'Pipelines that can run twice', 'It is true of any background job.'],
    ],
  },
  {
    name: 'Home energy explained',
    description:
      'Heat pumps, solar panels and batteries, for those who fit them and everyone else.',
    cover: 5,
    curator: 'admin',
    followers: ['leader'],
    reach: 45,
    groups: ['All of Fernhill', 'First year'],
    skills: ['Heat pumps'],
    posts: [
      ['admin', 36, 'Reading a roof for solar'],
      ['admin', 12, 'Safe isolation, every time'],
    ],
  },
  {
    name: 'Say it clearly',
    description: 'Writing that gets read, and talks that get remembered.',
    curator: 'recruiter',
    contributors: ['learner'],
    followers: ['manager'],
    reach: 25,
    groups: ['Speaking club', 'New managers'],
    skills: ['Clear writing', 'Presenting'],
    posts: [['learner', 11, 'No surprises for stakeholders']],
  },
  {
    name: 'Close to the customer',
    description:
      'Calls, complaints and the first thirty days, from the people who answer the phone.',
    curator: 'leader',
    followers: [],
    reach: 20,
    skills: ['Customer service'],
    posts: [
      ['leader', 24, 'When a customer needs extra care'],
      ['leader', 14, 'The first thirty days of a customer'],
    ],
  },
  {
    name: 'Leadership team reading',
    description: 'What to read before each quarterly planning day.',
    isPrivate: true,
    curator: 'leader',
    followers: ['manager', 'admin'],
    reach: 0,
    skills: [],
    posts: [
      ['leader', 18, 'Decide what not to do'],
      ['leader', 4, 'Prepare to negotiate'],
    ],
  },
];
