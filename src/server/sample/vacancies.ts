import type { VacancyFields } from '#contract/vacancies.ts';

export interface SampleVacancy extends Partial<
  Pick<
    VacancyFields,
    'title' | 'workplaceModel' | 'jobType' | 'schedule' | 'maxPositions' | 'applyUrl'
  >
> {
  role: string;
  department: string;
  places: string[];
  /** It follows the role's own description. */
  pitch: string;
  postedDaysAgo: number;
  /** Days from now. */
  opensIn?: number;
  deadlineIn?: number;
  closesIn?: number;
  isDraft?: true;
  certificate?: string;
}

export const sampleVacancies = {
  analyst: {
    role: 'Senior Data Analyst',
    title: 'Senior Data Analyst, Tariffs',
    department: 'Data and Insight',
    places: ['Bristol'],
    pitch:
      'We launch two time-of-use tariffs next year and need to know who gains from them. You will design the trials, agree the measures with Commercial, and present what you find to the leadership team.',
    postedDaysAgo: 12,
    deadlineIn: 16,
    closesIn: 30,
  },
  scientist: {
    role: 'Data Scientist',
    title: 'Data Scientist, Solar Forecasting',
    department: 'Data and Insight',
    places: ['Bristol', 'Hamburg'],
    pitch:
      'Our forecast misses broken cloud, and customers’ batteries pay for it. You will own the day-ahead model, from weather feeds to the monitoring that tells us when it drifts.',
    postedDaysAgo: 6,
    deadlineIn: 22,
  },
  backEnd: {
    role: 'Back-end Engineer',
    title: 'Back-end Engineer, Billing',
    department: 'Energy Platform',
    places: ['Leeds', 'Lisbon'],
    pitch:
      'Billing is moving from a nightly batch to a stream of half-hourly readings. You will join a team of five halfway through that move, and share its on-call rota after three months.',
    postedDaysAgo: 18,
    deadlineIn: 9,
    closesIn: 23,
    maxPositions: 2,
    workplaceModel: 'remote',
  },
  reliability: {
    role: 'Site Reliability Engineer',
    department: 'Infrastructure',
    places: ['Hamburg'],
    pitch:
      'You will be our first reliability engineer in Hamburg, and bring the German platform under the same monitoring and recovery drills as the British one.',
    postedDaysAgo: 9,
    deadlineIn: 26,
    applyUrl: 'https://careers.example.com/fernhill/site-reliability-engineer',
  },
  product: {
    role: 'Product Manager',
    title: 'Product Manager, Heat Pumps',
    department: 'Product and Design',
    places: ['Bristol'],
    pitch:
      'A year’s cover for parental leave. You will take the new controller from field trial to launch, and your present job is held for you meanwhile.',
    postedDaysAgo: 4,
    deadlineIn: 17,
    jobType: 'secondment',
  },
  surveyor: {
    role: 'Site Surveyor',
    department: 'Installations North',
    places: ['North depot'],
    pitch:
      'Customers in the north-east wait three weeks for a survey, and we want that to be one. A van is provided, and you spend your first month beside an experienced surveyor.',
    postedDaysAgo: 7,
    deadlineIn: 14,
    maxPositions: 2,
    workplaceModel: 'on_site',
    certificate: 'Site visit safety briefing',
  },
  apprentice: {
    role: 'Installation Technician',
    title: 'Apprentice Installation Technician',
    department: 'Installations Midlands',
    places: ['Midlands depot', 'South depot'],
    pitch:
      'Two years of paid training, with four days a week in a crew and one at college. The skills listed are those that you will finish with, so apply even if your match is low.',
    postedDaysAgo: 15,
    deadlineIn: 40,
    maxPositions: 4,
    workplaceModel: 'on_site',
    jobType: 'apprenticeship',
  },
  support: {
    role: 'Technical Support Engineer',
    title: 'Technical Support Engineer, Evenings',
    department: 'Technical Support',
    places: ['Lisbon'],
    pitch:
      'Most heating faults are noticed after work. You will take the cases that advisers cannot solve between four and midnight, four days a week.',
    postedDaysAgo: 3,
    deadlineIn: 25,
    maxPositions: 3,
    schedule: 'shifts',
  },
  people: {
    role: 'People Analyst',
    department: 'People Partnering',
    places: ['Leeds'],
    pitch:
      'Three days a week for eighteen months, to build our first pay-gap and retention reports. It would suit an analyst from any part of the company.',
    postedDaysAgo: 2,
    deadlineIn: 28,
    jobType: 'fixed_term',
    schedule: 'part_time',
  },
  manager: {
    role: 'Team Manager',
    title: 'Team Manager, Home Support',
    department: 'Home Support',
    places: ['Leeds'],
    pitch:
      'Home Support is splitting in two, and the new team of eight needs a manager. This can be your first management job: you get a mentor and a place on our course for new managers.',
    postedDaysAgo: 24,
    deadlineIn: -3,
    closesIn: 11,
  },
  success: {
    role: 'Customer Success Manager',
    title: 'Customer Success Manager, Housing Associations',
    department: 'Customer Success',
    places: ['Bristol'],
    pitch:
      'Six housing associations now have our systems in more than a thousand homes between them. You will be the one person whom they call.',
    postedDaysAgo: 45,
  },
  firmware: {
    role: 'Firmware Engineer',
    title: 'Firmware Engineer, Batteries',
    department: 'Devices',
    places: ['Hamburg'],
    pitch:
      'The next battery has a new controller. You will bring up the board with the hardware team, and write the update path that must never leave a home without power.',
    postedDaysAgo: 1,
    opensIn: 10,
    deadlineIn: 38,
    workplaceModel: 'on_site',
  },
  finance: {
    role: 'Financial Analyst',
    department: 'Finance',
    places: ['Bristol'],
    pitch:
      'You will build the business case for leasing heat pumps, and then track it against what happens.',
    postedDaysAgo: 1,
    isDraft: true,
  },
  growth: {
    role: 'Growth Marketer',
    title: 'Growth Marketer, Portugal',
    department: 'Marketing',
    places: ['Lisbon'],
    pitch: 'You will plan and run the first campaigns for our Portuguese launch.',
    postedDaysAgo: 5,
    isDraft: true,
  },
} satisfies Record<string, SampleVacancy>;
