export const meterBasics = {
  title: 'What meter readings reveal',
  body: `<p>A month of half-hourly readings shows when a household wakes, when it goes away, and when someone moves out.</p>
<h2>So treat them as personal</h2>
<ol><li>Use totals for a street or a tariff wherever they answer the question.</li><li>Take only the days and the homes that you need.</li><li>Never join readings to names outside the secure workspace.</li></ol>
<p>Removing the address is not enough. The pattern alone can point to a home.</p>`,
};

export const workspace = {
  title: 'Setting up the secure workspace',
  body: `<p>Raw readings never leave the workspace, so set it up before you need it.</p>
<ul><li>Sign in with your authenticator, from a company laptop.</li><li>Make a project, and say in one sentence what it is for.</li><li>Choose an end date. The project is emptied on that day.</li></ul>
<p>Charts and totals can be exported once a colleague has looked at them.</p>`,
};

export const rawData = {
  title: 'Working with raw meter data',
  summary:
    'For the few questions that totals cannot answer. Your manager agrees first, and confirms afterwards.',
  durationMinutes: 45,
  body: `<p>Most work needs only totals. This is for the rest: tracing a faulty meter, or testing a forecast home by home.</p>
<h2>Before you query</h2>
<p>Write down the question, and the smallest set of homes and days that could answer it.</p>
<h2>While you work</h2>
<ul><li>Keep to the ids that the workspace gives you.</li><li>Show no group of fewer than ten homes.</li><li>Take no screenshots of single households.</li></ul>
<h2>When to stop</h2>
<p>Stop if you recognise a home, or if readings turn up outside the workspace. Tell the privacy team the same day.</p>`,
};

export const rawDataStatement =
  'I will use raw readings only inside the secure workspace, and only for the purpose that I have recorded.';

export const rawDataQuestions = [
  { id: 'useful', kind: 'rating', text: 'How useful was this for your work?' },
  { id: 'ready', kind: 'rating', text: 'How sure are you now of what is allowed?' },
  { id: 'better', kind: 'text', text: 'What would make it better?', isRequired: false },
];

export const rawDataAnswers = [
  { useful: 5, ready: 4, better: 'An example of a chart that looks harmless and is not.' },
  { useful: 4, ready: 4, better: '' },
  { useful: 5, ready: 3, better: 'I would like to practise on made-up readings first.' },
  { useful: 4, ready: 5, better: '' },
];

export const reasonsToAsk = [
  'I join the forecasting project next month, and it tests home by home.',
  'Two of my open tickets are about meters that report zeros at night.',
];

export const raisingConcerns = {
  title: 'How to raise a concern',
  body: `<p>You need no proof to raise a concern. It is enough that something looks wrong.</p>
<p>Tell your manager, anyone in the people team, or the confidential line. Say what you saw, when, and who else was there. You will hear back within five working days, and nobody may treat you worse for having spoken.</p>`,
};

export const conduct = {
  title: 'Our code of conduct',
  durationMinutes: 10,
  body: `<p>Customers let us into their homes and trust us with their bills. This is what they, and your colleagues, can expect of you.</p>
<h2>Be straight</h2>
<p>Promise only the savings that the survey supports. If we have made a mistake, say so first.</p>
<h2>Be fair</h2>
<p>Declare any gift worth more than a lunch, and step back from decisions about friends and family.</p>
<h2>Be careful</h2>
<p>Look at a customer’s data only when their job needs it.</p>`,
};

export const conductMeaning = 'I have read the code of conduct, and I agree to work by it.';
