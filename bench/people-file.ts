const firstNames = [
  'Amara',
  'Bo',
  'Chloé',
  'Dmitri',
  'Elif',
  'Farah',
  'Gustav',
  'Hana',
  'Iñaki',
  'Jun',
  'Kwame',
];
const lastNames = [
  'Adeyemi',
  'Brandt',
  'Chen',
  'Dubois',
  'Eriksson',
  'Fernández',
  'Gupta',
  'Haddad',
  'Ito',
  'Jones',
  'Kowalski',
  'Li',
  'Müller',
];
const reportsPerManager = 8;

export const topManager = 'Zora Zenith';

const employeeId = (number: number) => String(number).padStart(6, '0');

/** A company as an HR system exports it: "Last, First" names, leading zeros, and every manager after their reports. It lists only the `newest`. */
export function peopleFile(count: number, newest = count): string {
  const rows = Array.from({ length: newest }, (_, index) => {
    const number = count - index;
    const manager = Math.ceil((number - 1) / reportsPerManager);
    return [
      employeeId(number),
      number === 1
        ? topManager
        : `"${lastNames[number % lastNames.length]}, ${firstNames[number % firstNames.length]}"`,
      `person.${number}@example.com`,
      `Specialist ${number % 150}`,
      `Department ${manager % 200}`,
      manager > 0 ? employeeId(manager) : '',
      `Office ${number % 40}`,
      `${1 + (number % 28)}/${1 + (number % 12)}/${2000 + (number % 24)}`,
    ].join(',');
  });
  return [
    'Employee ID,Name,Work email,Job title,Department,Manager ID,Location,Hire date',
    ...rows,
  ].join('\n');
}
