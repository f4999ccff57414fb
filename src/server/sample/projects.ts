import type { InputOf } from '#contract/endpoint.ts';
import type { createProject } from '#contract/projects.ts';
import type { EndReason } from '#rules/applications.ts';

/** A persona, or a job role and which of its holders, counted from 1. */
export type Who = string;

export type Step =
  | [daysAgo: number, who: Who, step: 'applies', message: string]
  | [daysAgo: number, who: Who, step: 'is invited', message: string]
  | [daysAgo: number, who: Who, step: 'is approved' | 'confirms' | 'accepts' | 'is confirmed']
  | [daysAgo: number, who: Who, step: 'is released', comment: string]
  | [
      daysAgo: number,
      who: Who,
      step: 'is rejected' | 'withdraws',
      reason: EndReason,
      comment: string,
    ]
  | [daysAgo: number, who: Who, step: 'completes', feedback: string, skills: string];

export interface SampleProject extends Pick<
  InputOf<typeof createProject>,
  | 'title'
  | 'description'
  | 'status'
  | 'timeCommitment'
  | 'remoteWorkPossible'
  | 'requireApplication'
  | 'maxPositions'
  | 'languages'
  | 'timezones'
> {
  owners: [Who, ...Who[]];
  /** Each with its level, as in `SQL 2, Python 1`. */
  required: string;
  optional?: string;
  role?: string;
  location?: string;
  certificate?: string;
  /** Days from today. */
  days: { posted: number; deadline?: number; start?: number; end?: number; closed?: number };
  steps: Step[];
}

export const sampleProjects: SampleProject[] = [
  {
    title: 'Explain the winter bill',
    description:
      'Support takes three times as many calls in January, and most ask the same thing: why is my bill so high?\n\nWe will rewrite the bill’s first page and the help articles behind it, and try each draft on customers before it goes out.',
    owners: ['Product Manager 1'],
    required: 'Clear writing 2, Presenting 2',
    optional: 'User interviews 1',
    timeCommitment: '3 hours a week',
    remoteWorkPossible: true,
    maxPositions: 2,
    days: { posted: -80, start: -70, end: -42, closed: -40 },
    steps: [
      [78, 'learner', 'applies', 'I know the billing data, and would like to meet its readers.'],
      [77, 'Support Adviser 1', 'applies', 'I answer these calls every day.'],
      [77, 'Content Marketer 1', 'applies', ''],
      [75, 'learner', 'is approved'],
      [75, 'Support Adviser 1', 'is approved'],
      [74, 'Content Marketer 1', 'is rejected', 'placeFilled', 'Please try us again in spring.'],
      [69, 'learner', 'confirms'],
      [69, 'Support Adviser 1', 'confirms'],
      [
        41,
        'learner',
        'completes',
        'Maya found the two lines that cause most of the calls, and her rewrite tested best. She presented it to the whole of Support without notes.',
        'Clear writing 2, Presenting 2',
      ],
      [
        41,
        'Support Adviser 1',
        'completes',
        'Brought the customers’ own words into every draft, and ran six of the interviews.',
        'Clear writing 2, User interviews 1',
      ],
    ],
  },
  {
    title: 'One definition of an active home',
    description:
      'Sales, Support and Finance each count active homes in their own way, and the board has noticed.\n\nWe will agree one definition, build it in the warehouse, and move the main dashboards over to it.',
    owners: ['manager', 'Financial Analyst 1'],
    required: 'SQL 2, Defining metrics 2, Stakeholder management 1',
    optional: 'Dashboard design 2',
    role: 'Senior Data Analyst',
    location: 'Bristol',
    timeCommitment: '4 hours a week',
    remoteWorkPossible: true,
    maxPositions: 3,
    days: { posted: -38, start: -25, end: 10 },
    steps: [
      [36, 'People Analyst 1', 'applies', 'We had the same argument about headcount.'],
      [35, 'learner', 'is invited', 'You know where these numbers come from. Will you join us?'],
      [34, 'learner', 'accepts'],
      [33, 'People Analyst 1', 'is approved'],
      [30, 'Accountant 1', 'applies', ''],
      [27, 'Accountant 1', 'withdraws', 'badTiming', 'It overlaps with the year-end close.'],
      [24, 'learner', 'is confirmed'],
      [24, 'People Analyst 1', 'confirms'],
    ],
  },
  {
    title: 'Forecast solar output street by street',
    description:
      'Our solar forecast treats a whole county as one roof. Cloud does not.\n\nYou will work beside two data scientists to build a local forecast in Python, and test it against last year’s meter readings. You need not have built a model before: this is a good first one.',
    owners: ['Data Scientist 1', 'leader'],
    required: 'Python 2, Forecasting 1, SQL 2',
    optional: 'Geospatial analysis 1, Model evaluation 1',
    role: 'Data Scientist',
    location: 'Bristol',
    timeCommitment: '1 day a week',
    remoteWorkPossible: true,
    maxPositions: 2,
    days: { posted: -12, deadline: 14, start: 21, end: 110 },
    steps: [
      [9, 'Back-end Engineer 1', 'applies', 'I run the service that would use this forecast.'],
      [6, 'Supply Chain Planner 1', 'applies', 'I forecast demand, so far only in spreadsheets.'],
      [3, 'Data Analyst 1', 'applies', 'I would like to move towards data science.'],
      [1.5, 'Data Analyst 1', 'is approved'],
    ],
  },
  {
    title: 'Find out why customers leave in year two',
    description:
      'Customers who stay for twelve months tend to stay for good, except for a cluster who leave just after their first service visit.\n\nHelp us find what they have in common, through the data and through twenty interviews, and propose one experiment to keep them.',
    owners: ['manager'],
    required: 'Statistics 1, User interviews 1, Churn prevention 1',
    optional: 'Experiment design 1, Storytelling 1',
    timeCommitment: '5 hours a week',
    remoteWorkPossible: true,
    maxPositions: 3,
    days: { posted: -10, deadline: 9, start: 16, end: 72 },
    steps: [
      [8, 'Customer Success Manager 1', 'applies', 'I have a theory, and would like to test it.'],
      [7, 'User Researcher 1', 'is invited', 'Would you lead the interviews?'],
      [6, 'User Researcher 1', 'accepts'],
      [5, 'Growth Marketer 1', 'applies', 'I can set up the experiment at the end.'],
      [2, 'Support Adviser 2', 'applies', 'I take the cancellation calls.'],
    ],
  },
  {
    title: 'A dashboard for the depots',
    description:
      'Depot leads plan each morning from three printouts. We want one screen that shows today’s jobs, the vans and the parts that are missing.\n\nYou will spend two mornings at a depot, and then design and build it.',
    owners: ['Project Manager 1'],
    required: 'Dashboard design 2, Data visualisation 2, SQL 2',
    optional: 'Scheduling field work 1',
    role: 'Data Analyst',
    location: 'Midlands depot',
    timeCommitment: '1 day a week',
    maxPositions: 1,
    days: { posted: -7, start: 12, end: 40 },
    steps: [[2, 'learner', 'is invited', 'Your sales dashboard is the one that everybody copies.']],
  },
  {
    title: 'Shadow a heat pump installation',
    description:
      'Spend two days with an installation crew, and write down every moment at which our software gets in their way.\n\nYou will be on a working site, so your safety briefing must be up to date.',
    owners: ['Site Surveyor 1'],
    required: 'Active listening 1, Clear writing 1',
    optional: 'Heat pumps 1, Journey mapping 1',
    location: 'South depot',
    certificate: 'Site visit safety briefing',
    timeCommitment: '2 days in all',
    maxPositions: 4,
    days: { posted: -15, start: 8, end: 12 },
    steps: [[4, 'learner', 'applies', 'I have only ever seen an installation as a row of data.']],
  },
  {
    title: 'Accessibility week: try our app without a mouse',
    description:
      'For one week, volunteers use the customer app with only a keyboard or a screen reader, and report what stops them. We teach you how on the first morning.\n\nAnyone can join, and no technical background is needed.',
    owners: ['Front-end Engineer 1', 'Product Designer 1'],
    required: 'Exploratory testing 1',
    optional: 'Web accessibility 1, Usability testing 1',
    timeCommitment: '1 hour a day',
    remoteWorkPossible: true,
    requireApplication: false,
    days: { posted: -20, start: 18, end: 22 },
    steps: [
      [18, 'admin', 'applies', ''],
      [17, 'recruiter', 'applies', ''],
      [16, 'Quality Engineer 1', 'applies', ''],
      [3, 'Data Engineer 1', 'applies', ''],
      [2.5, 'Data Engineer 1', 'is released', 'Enjoy it, and tell the team what you find.'],
      [1, 'manager', 'applies', ''],
    ],
  },
  {
    title: 'Bring the help centre to German customers',
    description:
      'We launch in Germany next year, and our forty most-read help articles exist only in English.\n\nTranslate them, and tell us where an article makes no sense for a German home.',
    owners: ['Product Marketing Manager 1'],
    required: 'German 3, Knowledge base writing 1',
    optional: 'Intercultural communication 1',
    timeCommitment: '2 hours a week',
    remoteWorkPossible: true,
    languages: ['de', 'en'],
    timezones: ['Europe/Berlin', 'Europe/London'],
    maxPositions: 1,
    days: { posted: -22, start: 5, end: 200 },
    steps: [
      [19, 'Support Adviser 3', 'applies', 'German is my first language.'],
      [16, 'Support Adviser 3', 'is approved'],
      [15, 'Support Adviser 3', 'confirms'],
    ],
  },
  {
    title: 'Welcome next summer’s apprentices',
    description:
      'Twelve apprentices join the depots next summer. Design their first month with us: what they learn, whom they meet, and how we know that it worked.',
    owners: ['recruiter', 'admin'],
    required: 'Employee onboarding 1, Learning design 1',
    optional: 'Mentoring 1, Delivering training 1',
    role: 'Learning Specialist',
    location: 'Bristol',
    timeCommitment: '3 hours a week',
    remoteWorkPossible: true,
    maxPositions: 3,
    days: { posted: -6, deadline: 24, start: 35, end: 160 },
    steps: [
      [5, 'People Partner 1', 'applies', ''],
      [3, 'Installation Technician 1', 'applies', 'I was an apprentice here. I have a list.'],
    ],
  },
  {
    title: 'Halve the cloud bill for test environments',
    description:
      'Test environments run all night and all weekend. Find out which are used, and make the others switch themselves off.',
    status: 'draft',
    owners: ['leader'],
    required: 'Cloud cost control 1, Infrastructure as code 1',
    timeCommitment: '4 hours a week',
    remoteWorkPossible: true,
    maxPositions: 2,
    days: { posted: -2 },
    steps: [],
  },
];
