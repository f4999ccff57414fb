import { fold } from '#platform/text-search.ts';
import { importFields, type ColumnUse, type ImportField } from '#rules/people.ts';

const withEach = (starts: string[], ends: string[]) =>
  starts.flatMap((start) => ends.map((end) => `${start} ${end}`));

const employee = [
  'employee',
  'emp',
  'staff',
  'worker',
  'personnel',
  'person',
  'associate',
  'payroll',
  'user',
];
const manager = [
  'manager',
  'line manager',
  'supervisor',
  'reports to',
  'mgr',
  'boss',
  'reporting manager',
  'direct manager',
  "manager's",
];
const number = ['id', 'number', 'num', 'no', 'nr', '#', 'code'];
const mail = ['email', 'email address', 'mail', 'email id'];

const leaverFlags = [
  'terminated',
  'is terminated',
  'termd',
  'has left',
  'leaver',
  'inactive',
  'is inactive',
];

/** The names that HR systems and people give each column, the least doubtful first. */
const usualNames: Record<ImportField, string[]> = {
  employee_id: [
    ...withEach(employee, number),
    'emplid',
    'eid',
    'pernr',
    'personalnummer',
    'matricule',
    'matricula',
    'personeelsnummer',
    'id empleado',
    'numero de empleado',
    'external id',
    'id',
    '社員番号',
    '工号',
    '사번',
  ],
  email: [
    ...withEach(
      ['work', 'business', 'company', 'primary', 'primary work', 'official', ...employee],
      mail,
    ),
    ...mail,
    'email work',
    'email primary work',
    'e-mail-adresse',
    'adresse e-mail',
    'courriel',
    'correo',
    'correo electronico',
    'user principal name',
    'メールアドレス',
    '邮箱',
    '이메일',
  ],
  first_name: [
    'first name',
    'given name',
    'forename',
    'first',
    'fname',
    'legal first name',
    'employee first name',
    'preferred first name',
    'vorname',
    'prenom',
    'nombre',
    'nome',
    'voornaam',
    '名',
  ],
  last_name: [
    'last name',
    'surname',
    'family name',
    'last',
    'lname',
    'legal last name',
    'employee last name',
    'nachname',
    'familienname',
    'nom de famille',
    'apellido',
    'apellidos',
    'sobrenome',
    'cognome',
    'achternaam',
    '姓',
  ],
  full_name: [
    'full name',
    ...withEach(employee, ['name', 'full name']).filter((name) => name !== 'user name'),
    'last name, first name',
    'last, first',
    'display name',
    'legal name',
    'name',
    'nom',
    'nom complet',
    'nombre completo',
    'naam',
    'employee',
    'worker',
    '氏名',
    '姓名',
    '이름',
  ],
  job_title: [
    'job title',
    'job name',
    'business title',
    'position title',
    'designation',
    'position',
    'job',
    'job role',
    'title',
    'role',
    'stellenbezeichnung',
    'poste',
    'fonction',
    'puesto',
    'cargo',
    'functie',
    '役職',
    '职位',
  ],
  department: [
    'department',
    'department name',
    'dept',
    'dept name',
    'org unit',
    'organisation unit',
    'organization unit',
    'organizational unit',
    'organisational unit',
    'business unit',
    'unit',
    'team',
    'division',
    'abteilung',
    'departement',
    'service',
    'departamento',
    'afdeling',
    '部署',
    '部门',
  ],
  manager: [...manager, 'vorgesetzter', 'vorgesetzte', 'responsable', 'gerente', 'leidinggevende'],
  manager_employee_id: withEach(manager, [...number, ...withEach(['employee', 'emp'], number)]),
  manager_email: withEach(manager, [...mail, 'work email']),
  manager_name: withEach(manager, ['name', 'full name']),
  location: [
    'location',
    'location name',
    'work location',
    'office',
    'office location',
    'site',
    'workplace',
    'branch',
    'standort',
    'lieu',
    'ubicacion',
    'locatie',
    '勤務地',
  ],
  city: ['city', 'work city', 'town', 'stadt', 'ort', 'ville', 'ciudad', 'cidade'],
  state: ['state', 'work state', 'state/province', 'province', 'bundesland'],
  country: ['country', 'work country', 'country code', 'land', 'pays', 'pais'],
  hire_date: [
    'hire date',
    'date of hire',
    'date hired',
    'hired',
    'hired on',
    'start date',
    'employment start date',
    'join date',
    'joining date',
    'date of joining',
    'date joined',
    'doj',
    'original hire date',
    'eintrittsdatum',
    'eintritt',
    "date d'embauche",
    "date d'entree",
    'fecha de ingreso',
    'fecha de contratacion',
    'data de admissao',
    '入社日',
    '入职日期',
  ],
  rehire_date: ['rehire date', 'date of rehire', 'last hire date', 'most recent hire date'],
  leave_date: [
    'termination date',
    'date of termination',
    'term date',
    'leave date',
    'leaving date',
    'date of leaving',
    'exit date',
    'date left',
    'last day',
    'last working day',
    'separation date',
    'employment end date',
    'end date',
    'austrittsdatum',
    'austritt',
    'date de sortie',
    'fecha de baja',
  ],
  status: [
    'employment status',
    'employee status',
    'worker status',
    'status',
    'active',
    'is active',
    'active status',
    'statut',
    'aktiv',
    ...leaverFlags,
  ],
  time_zone: ['time zone', 'tz', 'zeitzone', 'fuseau horaire'],
};

/** `Employee No.`, `employee_no` and `EmployeeNo` are one name. */
export const columnKey = (name: string) => fold(name).replaceAll(/[^\p{L}\p{N}#]/gu, '');

const meanings = new Map(
  importFields.flatMap((field) =>
    usualNames[field].map((name, doubt) => [columnKey(name), { field, doubt }] as const),
  ),
);

/** A remark in brackets, as in `Hire date (DD/MM/YYYY)`, is tried as part of the name and then without. */
const meaningOf = (name: string) =>
  meanings.get(columnKey(name)) ?? meanings.get(columnKey(name.replace(/\s*\(.*\)$/, '')));

/** In a status column with such a name, "yes" is a leaver. */
export const saysWhoHasLeft = (name: string) =>
  leaverFlags.some((flag) => columnKey(flag) === columnKey(name));

export const isKnownColumn = (name: string) => meaningOf(name) !== undefined;

/** What each column most likely holds. Of two columns for one field, the less doubtful name gets it. */
export function suggestUses(
  columns: readonly string[],
  customFieldNames: readonly string[],
): ColumnUse[] {
  const customKeys = new Set(customFieldNames.map(columnKey));
  const guesses = columns.map(meaningOf);

  const uses = columns.map((name, index): ColumnUse => {
    const guess = guesses[index];
    const rivals = guesses.filter((other) => other?.field === guess?.field);
    const best = Math.min(...rivals.map((other) => other?.doubt ?? 0));
    if (
      guess &&
      guesses.findIndex((other) => other?.field === guess.field && other.doubt === best) === index
    )
      return guess.field;
    return name !== '' && customKeys.has(columnKey(name)) ? 'custom' : 'ignore';
  });

  // Beside `Vorname` or `Prénom`, a column called `Name` or `Nom` is the family name.
  const bareName = columns.findIndex(
    (name, index) =>
      uses[index] === 'full_name' && ['name', 'nom', 'naam'].includes(columnKey(name)),
  );
  if (bareName >= 0 && uses.includes('first_name') && !uses.includes('last_name'))
    uses[bareName] = 'last_name';
  return uses;
}
