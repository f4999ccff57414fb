import type { GroupAccess, GroupPosting } from '#contract/groups.ts';
import type { Persona } from '#contract/installation.ts';

/** A persona, or the first person with this job title. */
export type Who = Persona | { role: string };

export interface SampleGroup {
  name: string;
  description: string;
  /** The number of a default image. */
  cover?: number;
  access: GroupAccess;
  posting: GroupPosting;
  owner: Who;
  subAdmin?: Who;
  rule?: { unit: string } | { location: string } | { days: number } | 'everyone';
  /** Besides whoever writes or shares in it. */
  members?: Persona[];
  /** Everyone with one of these job titles is a member too. */
  roles?: string[];
  invited?: Persona[];
  requests?: [Who, message: string][];
  posts: { by: Who; daysAgo: number; body: string; isPinned?: boolean; isAnnouncement?: boolean }[];
  shares: [by: Who, daysAgo: number, title: string, message: string][];
}

export const sampleGroups: SampleGroup[] = [
  {
    name: 'All of Fernhill',
    description: 'News for everyone who works here.',
    access: 'mandatory',
    posting: 'leaders',
    owner: 'admin',
    rule: 'everyone',
    posts: [
      {
        by: 'admin',
        daysAgo: 19,
        isPinned: true,
        body: 'Everyone has two hours a month for learning, in working time. You do not need to ask: put it in your calendar, and tell your team.',
      },
    ],
    shares: [],
  },
  {
    name: 'Technology',
    description: 'Engineering, data, product and design.',
    access: 'mandatory',
    posting: 'moderated',
    owner: 'leader',
    subAdmin: 'manager',
    rule: { unit: 'Technology' },
    posts: [
      {
        by: 'leader',
        daysAgo: 6,
        isAnnouncement: true,
        body: 'From next month, every design document starts with a summary of five lines or fewer: the decision, the reason and the cost.\n\nIf a reader can stop there and still vote, you have got it right.',
      },
      {
        by: { role: 'Firmware Engineer' },
        daysAgo: 1,
        body: 'We have six spare battery controllers from the old test rig. Would anyone like one to learn on? I can run a lunchtime session on flashing them.',
      },
    ],
    shares: [
      ['leader', 22, 'Put the point first', 'Ten minutes that will shorten all our meetings.'],
    ],
  },
  {
    name: 'Data circle',
    cover: 3,
    description:
      'For anyone who works with numbers, or would like to. We meet on the first Thursday of the month.',
    access: 'open',
    posting: 'members',
    owner: 'manager',
    subAdmin: { role: 'Senior Data Analyst' },
    members: ['leader', 'admin'],
    roles: [
      'Data Analyst',
      'Data Scientist',
      'Data Engineer',
      'Financial Analyst',
      'People Analyst',
    ],
    posts: [
      {
        by: 'manager',
        daysAgo: 30,
        isPinned: true,
        body: 'Welcome! No question is too basic here. If you post a chart, say what decision it is meant to help with, and we will be far more useful to you.',
      },
      {
        by: 'learner',
        daysAgo: 9,
        body: 'Our smart meter readings have gaps whenever a hub goes offline. Do you fill them before averaging, or drop those homes for the day?',
      },
      {
        by: { role: 'Data Scientist' },
        daysAgo: 8,
        body: 'On the meter gaps: check first whether they are random. Hubs drop out more in power cuts, which is just when usage is unusual, so dropping those homes flatters the forecast.',
      },
      {
        by: { role: 'Financial Analyst' },
        daysAgo: 2,
        body: 'I replaced a 14-tab workbook with one query and a window function. Month end went from two days to a morning. Happy to show it at the next meeting.',
      },
    ],
    shares: [
      [
        { role: 'Data Engineer' },
        12,
        'Window functions in SQL',
        'This is the one that I send to every new starter.',
      ],
      ['learner', 7, 'Choose the right chart', ''],
      ['manager', 3, 'Is the model any good?', 'Read it before the forecast review.'],
    ],
  },
  {
    name: 'New managers',
    description:
      'A quiet place to talk through the hard parts of leading a team. What is said here stays here.',
    access: 'private',
    posting: 'members',
    owner: 'leader',
    subAdmin: 'manager',
    members: ['admin'],
    roles: ['Team Manager'],
    invited: ['recruiter'],
    requests: [
      [
        { role: 'Staff Engineer' },
        'I take over the platform team in the spring, and would like a head start.',
      ],
      [{ role: 'Project Manager' }, ''],
    ],
    posts: [
      {
        by: { role: 'Team Manager' },
        daysAgo: 11,
        body: 'My one-to-ones keep turning into status updates. How do you get out of that without it feeling forced?',
      },
      {
        by: 'manager',
        daysAgo: 10,
        body: 'What worked for me: status goes in writing the day before, and the other person owns the agenda. The first two were awkward. After that they were the best half hour of my week.',
      },
    ],
    shares: [
      ['leader', 14, 'Better one-to-ones', ''],
      ['manager', 5, 'Coach with questions', 'I am halfway through, and already talk less.'],
    ],
  },
  {
    name: 'Hiring well',
    description: 'For everyone who interviews. Share questions that work, and ones that did not.',
    access: 'open',
    posting: 'members',
    owner: 'recruiter',
    members: ['leader', 'admin'],
    roles: ['Recruiter', 'People Partner'],
    posts: [
      {
        by: 'recruiter',
        daysAgo: 4,
        body: 'A reminder to write your scores down before the panel talks. Once the most senior person has spoken, everyone else’s memory of the interview changes.',
      },
    ],
    shares: [
      ['recruiter', 16, 'Run a structured interview', 'Please take this before your first panel.'],
    ],
  },
  {
    name: 'Speaking club',
    description: 'Five-minute talks in front of a friendly room. Small on purpose.',
    access: 'private',
    posting: 'members',
    owner: { role: 'Product Marketing Manager' },
    roles: ['Solutions Consultant', 'User Researcher'],
    invited: ['learner'],
    posts: [
      {
        by: { role: 'Product Marketing Manager' },
        daysAgo: 5,
        body: 'Next theme: explain your job to a ten-year-old. No slides.',
      },
    ],
    shares: [[{ role: 'Product Marketing Manager' }, 20, 'Present one idea well', '']],
  },
  {
    name: 'Bristol office',
    description: 'Lunches, lifts and lost property.',
    access: 'open',
    posting: 'members',
    owner: 'admin',
    rule: { location: 'Bristol' },
    posts: [
      {
        by: 'recruiter',
        daysAgo: 13,
        body: 'We have candidates in the building all Wednesday. If you see someone looking lost by the lifts, please walk them up to the third floor.',
      },
    ],
    shares: [],
  },
  {
    name: 'First year',
    description:
      'Everyone in their first year at Fernhill. You join on your first day, and graduate by yourself.',
    access: 'mandatory',
    posting: 'members',
    owner: 'admin',
    rule: { days: 365 },
    posts: [
      {
        by: 'admin',
        daysAgo: 25,
        isPinned: true,
        body: 'Spend a day with an installation team in your first three months, whatever your job. Nothing else explains our customers as quickly.',
      },
    ],
    shares: [['admin', 25, 'Spot a phishing message', 'New starters get the most attempts.']],
  },
];
