/** What every example starts with. `src/server/app/api-examples.test.ts` runs each one as it is shown. */
export const preamble = String.raw`const { TRELLIS_URL, TRELLIS_TOKEN } = process.env;

async function api(method, path, body) {
  const isFile = body instanceof Uint8Array;
  const type = isFile ? 'application/octet-stream' : 'application/json';
  const response = await fetch(TRELLIS_URL + '/api/v1' + path, {
    method,
    headers: { authorization: 'Bearer ' + TRELLIS_TOKEN, ...(body && { 'content-type': type }) },
    body: isFile ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.code + ': ' + answer.detail);
  return answer;
}`;

export const examples = {
  listPeople: `for (let page = 1; ; page++) {
  const { items, total } = await api('GET', '/people?pageSize=200&page=' + page);
  for (const person of items) console.log(person.email);
  if (page * 200 >= total) break;
}`,

  assign: `const person = await api('POST', '/people', {
  firstName: 'Noor',
  lastName: 'Haddad',
  email: 'noor.haddad@example.com',
});
const card = await api('POST', '/cards', {
  cardType: 'article',
  title: 'Your first week',
  body: 'Collect your badge at reception.',
  status: 'published',
});
await api('POST', '/assignments', { cardId: card.id, personIds: [person.id] });

const { items } = await api('GET', '/given-assignments');
console.log(items[0].card.title);`,

  importPeople: String.raw`const csv = 'Employee id,Name,Department\nE100,Mei Tanaka,Finance\nE101,Luis Ortega,Sales\n';
const file = await api('POST', '/import-files?name=people.csv', new TextEncoder().encode(csv));
const { id, options } = await api('POST', '/people-imports', { fileId: file.id });
const path = '/people-imports/' + id;

// Previewing and applying both run in the background.
async function waitFor(state) {
  for (;;) {
    const current = await api('GET', path);
    if (current.failure) throw new Error(current.failure.detail);
    if (current.state === state) return current;
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
}

await api('POST', path + '/preview', options);
await waitFor('ready');
await api('POST', path + '/apply', {});
const { summary } = await waitFor('done');
console.log(summary.created + ' added, ' + summary.rejected + ' rejected');`,

  recordTraining: `const [person] = (await api('GET', '/people?q=Haddad')).items;
await api('POST', '/people/' + person.id + '/completions', {
  title: 'First aid at work',
  completedOn: '2025-01-10',
  creditMinutes: 360,
  reason: 'Certificate seen',
});

const { totals } = await api('GET', '/people/' + person.id + '/transcript?year=2025');
console.log(totals.creditMinutes + ' minutes of credit');`,

  subscribe: `const webhook = await api('POST', '/webhooks', {
  name: 'HR system',
  url: 'https://hr.example.com/hooks/trellis',
  events: ['learning.completed', 'learning.corrected'],
});
// Store this now. A Standard Webhooks library checks each message with it.
console.log(webhook.secret);`,
};
export type ExampleName = keyof typeof examples;
