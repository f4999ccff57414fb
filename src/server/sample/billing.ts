const offered = { currency: 'GBP', months: 12, isOffered: true } as const;

export const plans = [
  {
    ...offered,
    sku: 'associate',
    name: 'Associate',
    description: 'For partners and contractors who learn alongside us.',
    amount: 4900,
    includesPaidContent: false,
  },
  {
    ...offered,
    sku: 'all-access',
    name: 'All access',
    description: 'Everything in Associate, with every masterclass by an outside speaker.',
    amount: 14_900,
    includesPaidContent: true,
  },
];

const paid = (amount: number, coins: number) => ({
  cardType: 'article',
  language: 'en',
  status: 'published',
  pricing: {
    plan: 'paid',
    prices: [
      { amount, currency: 'GBP' },
      { amount: coins, currency: 'SKILLCOIN' },
    ],
  },
});

export const paidCards = [
  {
    ...paid(1500, 60),
    title: 'Masterclass: speaking without slides',
    summary: 'Hold a room for ten minutes with one idea and no screen.',
    durationMinutes: 25,
    body: `<p>Say your point in one sentence before you plan anything else. If you cannot, the talk is not ready.</p>
<h2>Three stops</h2>
<p>Choose three places to take your listeners, and learn only the first line of each. The rest will come.</p>
<p>End on the sentence with which you began, and stop.</p>`,
  },
  {
    ...paid(2900, 120),
    title: 'Masterclass: chairing a difficult meeting',
    summary: 'Get a decision from people who came in disagreeing.',
    durationMinutes: 40,
    body: `<p>Write the question where everyone can see it, and say who decides if the room cannot.</p>
<h2>When it gets heated</h2>
<ul><li>Ask each side to put the other’s case.</li><li>Call on whoever has not spoken.</li><li>Separate what is known from what is feared.</li></ul>
<p>Read the decision aloud before anyone leaves.</p>`,
  },
];
