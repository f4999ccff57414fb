/** Pairs of ESCO roles with the stops of their first route, which a model read and found sensible. */
export const escoJourneys = [
  {
    from: 'shop assistant',
    via: ['shop supervisor', 'retail department manager'],
    to: 'sales manager',
  },
  {
    from: 'ICT help desk agent',
    via: ['ICT technician', 'software developer'],
    to: 'software architect',
  },
  { from: 'waiter/waitress', via: ['head waiter/head waitress'], to: 'restaurant manager' },
  {
    from: 'healthcare assistant',
    via: ['nurse responsible for general care'],
    to: 'advanced nurse practitioner',
  },
  { from: 'bookkeeper', via: ['financial controller'], to: 'financial manager' },
  { from: 'warehouse worker', via: ['supply chain assistant'], to: 'supply chain manager' },
  { from: 'electrician', via: ['electrical engineering technician'], to: 'electrical engineer' },
  {
    from: 'receptionist',
    via: ['human resources assistant', 'human resources officer'],
    to: 'human resources manager',
  },
  {
    from: 'secondary school teaching assistant',
    via: ['secondary school teacher'],
    to: 'secondary school head teacher',
  },
  {
    from: 'bricklayer',
    via: ['bricklaying supervisor', 'construction general supervisor'],
    to: 'construction manager',
  },
];
