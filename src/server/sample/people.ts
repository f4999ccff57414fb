import type { Persona } from '#contract/installation.ts';
import { fold } from '#platform/text-search.ts';
import { personaEmail, personaNames } from './accounts.ts';
import type { Random } from './random.ts';

type Team = [department: string, members: Record<string, number>];

const divisions: Record<string, Team[]> = {
  Technology: [
    ['Web and Mobile', { 'Front-end Engineer': 6, 'Mobile Engineer': 4, 'Quality Engineer': 2 }],
    ['Energy Platform', { 'Back-end Engineer': 9, 'Staff Engineer': 2, 'Quality Engineer': 1 }],
    [
      'Infrastructure',
      { 'Site Reliability Engineer': 5, 'Security Engineer': 2, 'IT Support Specialist': 4 },
    ],
    ['Devices', { 'Firmware Engineer': 6, 'Hardware Engineer': 5, 'Staff Engineer': 1 }],
    [
      'Data and Insight',
      { 'Data Analyst': 4, 'Senior Data Analyst': 2, 'Data Scientist': 2, 'Data Engineer': 2 },
    ],
    ['Product and Design', { 'Product Manager': 5, 'Product Designer': 4, 'User Researcher': 2 }],
  ],
  Commercial: [
    [
      'Sales North',
      { 'Account Executive': 7, 'Sales Development Representative': 4, 'Solutions Consultant': 2 },
    ],
    [
      'Sales South',
      { 'Account Executive': 7, 'Sales Development Representative': 4, 'Solutions Consultant': 2 },
    ],
    ['Marketing', { 'Content Marketer': 4, 'Growth Marketer': 4, 'Product Marketing Manager': 3 }],
    ['Customer Success', { 'Customer Success Manager': 10 }],
  ],
  Service: [
    ['Home Support', { 'Support Adviser': 15 }],
    ['Business Support', { 'Support Adviser': 14 }],
    ['Technical Support', { 'Technical Support Engineer': 11 }],
  ],
  Operations: [
    ['Installations North', { 'Installation Technician': 14, 'Site Surveyor': 3 }],
    ['Installations Midlands', { 'Installation Technician': 14, 'Site Surveyor': 3 }],
    ['Installations South', { 'Installation Technician': 14, 'Site Surveyor': 3 }],
    ['Supply Chain', { 'Supply Chain Planner': 9 }],
    ['Project Delivery', { 'Project Manager': 10 }],
  ],
  'Corporate Services': [
    ['Finance', { Accountant: 8, 'Financial Analyst': 5 }],
    ['Legal and Compliance', { 'Compliance Officer': 5 }],
    ['Talent', { Recruiter: 6, 'Learning Specialist': 4 }],
    ['People Partnering', { 'People Partner': 6, 'People Analyst': 3 }],
  ],
};

export const divisionOf = new Map(
  Object.entries(divisions).flatMap(([division, teams]) =>
    teams.map(([department]) => [department, division] as const),
  ),
);

/** Each persona is the first person with this role in this department. */
const personaSeats: [Persona, string, string][] = [
  ['leader', 'Technology', 'Vice President'],
  ['manager', 'Data and Insight', 'Team Manager'],
  ['learner', 'Data and Insight', 'Data Analyst'],
  ['recruiter', 'Talent', 'Recruiter'],
  ['admin', 'Talent', 'Learning Specialist'],
];

const firstNames =
  'Aisha Alex Amara Anders Ben Camille Carlos Chen Chloe Dara Elena Emeka Ewan Farah Felix Freya Gabriel Grace Hana Hélène Hugo Imran Isla Jonas Kenji Laila Leo Lucía Marek Mei Nadia Niamh Noah Olu Omar Rafael Rosa Ruth Sam Sofia Tariq Theo Uma Victor Yara Yusuf Zoë'.split(
    ' ',
  );
const lastNames =
  'Abbott Adeyemi Ahmed Andersen Baptiste Becker Brennan Campbell Chowdhury Costa Dubois Evans Fernández Fischer Gill Haddad Hughes Ito Jansen Kaur Khan Kim Kovács Larsen Lewis Mensah Moreau Müller Nguyen O’Neill Osei Patel Petrova Quinn Rossi Sato Shaw Silva Thomas Walsh Wang Yilmaz Zielinski'.split(
    ' ',
  );

const offices = [
  { location: 'Bristol', zone: 'Europe/London' },
  { location: 'Bristol', zone: 'Europe/London' },
  { location: 'Leeds', zone: 'Europe/London' },
  { location: 'Hamburg', zone: 'Europe/Berlin' },
  { location: 'Lisbon', zone: 'Europe/Lisbon' },
];

export interface SamplePerson {
  employeeId: string;
  name: string;
  email: string | null;
  role: string;
  department: string;
  managerId: string | null;
  location: string;
  zone: string;
  daysEmployed: number;
  status: 'active' | 'on_leave' | 'left';
  persona: Persona | undefined;
}

export function makePeople(random: Random): SamplePerson[] {
  const people: SamplePerson[] = [];

  function unusedName(): string {
    const name = `${random.pick(firstNames)} ${random.pick(lastNames)}`;
    return people.some((person) => person.name === name) ? unusedName() : name;
  }

  function hire(
    role: string,
    department: string,
    managerId: string | null,
    isLeader = true,
  ): string {
    const [persona] =
      personaSeats.find(
        ([seat, ...place]) =>
          place.join() === [department, role].join() &&
          !people.some((person) => person.persona === seat),
      ) ?? [];
    const name = persona ? personaNames[persona] : unusedName();
    const isInField = department.startsWith('Installations');
    const office = persona
      ? { location: 'Bristol', zone: 'Europe/London' }
      : isInField
        ? { location: `${department.split(' ')[1]} depot`, zone: 'Europe/London' }
        : random.pick(offices);
    // Some technicians have no mailbox, and sign in by employee id.
    const hasMailbox = isLeader || !isInField || random.chance(0.7);
    const address = `${fold(name)
      .replace(' ', '.')
      .replaceAll(/[^a-z.]/g, '')}@demo.test`;
    const mayBeAway = !isLeader && !persona;

    const employeeId = String(people.length + 101).padStart(5, '0');
    people.push({
      employeeId,
      name,
      role,
      department,
      managerId,
      persona,
      ...office,
      email: persona ? personaEmail(persona) : hasMailbox ? address : null,
      daysEmployed: (isLeader ? 900 : 120) + random.below(2000),
      status:
        mayBeAway && random.chance(0.04) ? random.pick(['on_leave', 'left'] as const) : 'active',
    });
    return employeeId;
  }

  const chief = hire('Chief Executive', 'Executive Office', null);
  for (const [division, teams] of Object.entries(divisions)) {
    const head = hire('Vice President', division, chief);
    for (const [department, members] of teams) {
      const manager = hire('Team Manager', department, head);
      for (const [role, count] of Object.entries(members)) {
        for (let seat = 0; seat < count; seat += 1) hire(role, department, manager, false);
      }
    }
  }
  return people;
}
