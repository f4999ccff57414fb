/** A persona, or a job role for the first other person who has it. */
export type Speaker = string;

export interface SampleComment {
  by: Speaker;
  /** `@{speaker}` is a mention. */
  text: string;
  replies?: SampleComment[];
  report?: { by: Speaker; reason: 'spam' | 'confidential'; note: string; isUpheld?: true };
}

const says = (by: Speaker, text: string, ...replies: SampleComment[]): SampleComment => ({
  by,
  text,
  replies,
});

export const blockedSpeaker = 'Sales Development Representative';

/** By card, with how many days ago the first comment was written. Each later one follows by some hours. */
export const sampleDiscussions: [title: string, daysAgo: number, ...SampleComment[]][] = [
  [
    'Choose the right chart',
    9,
    says(
      'learner',
      'I swapped the pie in our weekly tariff report for sorted bars, and for the first time nobody asked me what it meant.',
      says(
        'Senior Data Analyst',
        'It reads much better. Could you do the same for the churn page?',
      ),
      says('learner', 'Already on my list for Thursday.'),
    ),
    says(
      'Product Designer',
      'Worth adding: check the colours in greyscale. Half of our installers print these. @{manager} this might suit your new starters.',
    ),
  ],
  [
    'Window functions in SQL',
    7,
    says(
      'learner',
      'Is there a neat way to find gaps in half-hourly readings with these?',
      says(
        'Data Engineer',
        '@{learner} use lag() on the reading time for each meter, and keep the rows that are more than 30 minutes apart. Work in UTC, or the clock change will look like a gap.',
      ),
    ),
  ],
  [
    'Better one-to-ones',
    12,
    says(
      'manager',
      'Letting my team write the agenda felt odd for two weeks. Now I hear about problems days earlier.',
      says('leader', 'Same here. I keep status updates out of them altogether.'),
    ),
  ],
  [
    'Meetings that end in a decision',
    3,
    says(
      'Project Manager',
      'We turned our Monday agenda into three questions and finished twenty minutes early.',
      says(
        'Product Manager',
        'Saying who decides at the start made the biggest difference for us.',
      ),
    ),
  ],
  [
    'Listen to understand',
    2,
    says(
      'Support Adviser',
      'Asking “what else?” turned a call about a bill into finding a faulty thermostat.',
    ),
  ],
  [
    'Run a structured interview',
    15,
    says(
      'recruiter',
      'Please score on your own before the debrief. Once the most senior person has spoken, the other scores drift.',
    ),
  ],
  [
    'Decide what not to do',
    6,
    says('Staff Engineer', 'The no-ties rule is harder than it sounds, and it is the whole point.'),
    {
      by: 'Account Executive',
      text: 'Good timing. I dropped the Harwood Estates renewal this week, since they told me they are about to sell up.',
      report: {
        by: 'Compliance Officer',
        reason: 'confidential',
        note: 'It names a customer, and plans that they have not announced.',
      },
    },
  ],
  [
    'Prepare to negotiate',
    21,
    {
      by: blockedSpeaker,
      text: 'Selling two festival tickets, message me for the price!',
      report: { by: 'Growth Marketer', reason: 'spam', note: '', isUpheld: true },
    },
    says(blockedSpeaker, 'Tickets still available, and a road bike too.'),
    says('Solutions Consultant', 'Writing down our walk-away point first kept us calm last week.'),
  ],
];

export const sampleBookmarks: Record<Speaker, string[]> = {
  learner: ['Present one idea well', 'No surprises for stakeholders', 'Window functions in SQL'],
  manager: ['Delegate the outcome', 'Meetings that end in a decision'],
  leader: ['Coach with questions', 'Decide what not to do'],
  recruiter: ['Prepare to negotiate', 'Listen to understand'],
  admin: ['Put the point first', 'Choose the right chart'],
};
