import { newOrganisation } from './organisation.ts';

/** Head leads Max and Nia, and Max leads Lea and Kim. Sessions do not outlast a jump in time, so `as` makes a new one. */
export async function newTeam({ lea = '', kim = '' } = {}) {
  const org = await newOrganisation();
  await org.importPeople(
    `id,name,email,manager,time zone
Head,Head,head@example.com,,
Max,Max,max@example.com,Head,
Nia,Nia,nia@example.com,Head,
Lea,Lea,lea@example.com,Max,${lea}
Kim,Kim,kim@example.com,Max,${kim}`,
  );
  const as = (name: string) => (name === 'Admin' ? org.signedIn(org.admin.id) : org.employee(name));
  const [head, max, nia, ...reports] = await Promise.all(
    ['Head', 'Max', 'Nia', 'Lea', 'Kim'].map(as),
  );
  return { org, as, head, max, nia, lea: reports[0], kim: reports[1] };
}
