import type { Persona } from '#contract/installation.ts';

/** What the personas have done, chosen so that each has something to show and something to do next. */
export const personaStories: Record<
  Persona,
  { declared?: string; completed: string[]; started: string[] }
> = {
  learner: {
    declared:
      'SQL 2, Spreadsheets 3, Statistics 1, Python 1, Dashboard design 2, Clear writing 2, Presenting 2, Stakeholder management 1',
    completed: [
      'Spot a phishing message',
      'Choose the right chart',
      'Clean data you can trust',
      'Define a metric that holds up',
    ],
    started: ['The Python tutorial', 'Window functions in SQL'],
  },
  manager: {
    completed: ['Spot a phishing message', 'Better one-to-ones', 'Feedback that can be used'],
    started: ['Coach with questions'],
  },
  leader: {
    completed: ['Spot a phishing message', 'Handling customer data', 'Delegate the outcome'],
    started: ['Build a model on drivers'],
  },
  recruiter: {
    completed: ['Spot a phishing message', 'Run a structured interview'],
    started: ['Write a job advert people answer'],
  },
  admin: {
    completed: ['Spot a phishing message', 'Start from what people must do'],
    started: ['Present one idea well'],
  },
};

export interface SampleAssignment {
  title: string;
  by: Persona;
  /** The assigner's own reports, or everyone in departments whose name starts this way. */
  to: 'direct' | 'all' | { department: string };
  daysAgo: number;
  dueInDays: number;
  message: string;
  /** The share of people who have completed it. */
  done: number;
}

export const sampleAssignments: SampleAssignment[] = [
  {
    title: 'Spot a phishing message',
    by: 'admin',
    to: { department: 'Data' },
    daysAgo: 50,
    dueInDays: -12,
    message: 'Our yearly security refresher.',
    done: 0.8,
  },
  {
    title: 'Handling customer data',
    by: 'admin',
    to: { department: '' },
    daysAgo: 20,
    dueInDays: 12,
    message: 'Everyone takes this once a year.',
    done: 0.2,
  },
  {
    title: 'Safe isolation, every time',
    by: 'admin',
    to: { department: 'Installations' },
    daysAgo: 35,
    dueInDays: -5,
    message: 'Needed before your next site visit.',
    done: 0.8,
  },
  {
    title: 'Put the point first',
    by: 'leader',
    to: 'all',
    daysAgo: 24,
    dueInDays: -2,
    message: 'Let us make our design documents shorter this quarter.',
    done: 0.6,
  },
  {
    title: 'Design a fair experiment',
    by: 'manager',
    to: 'direct',
    daysAgo: 8,
    dueInDays: 5,
    message:
      'We start the tariff trial next month, and I would like us all to plan it the same way.',
    done: 0.4,
  },
];
