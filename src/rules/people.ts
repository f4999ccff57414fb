export const personStatuses = ['active', 'on_leave', 'left'] as const;
export type PersonStatus = (typeof personStatuses)[number];

/** What a person's history keeps. */
export const facts = ['manager', 'unit', 'job_role', 'location', 'status'] as const;
export type Fact = (typeof facts)[number];

/** What a column of a people file can hold. */
export const importFields = [
  'employee_id',
  'email',
  'first_name',
  'last_name',
  'full_name',
  'job_title',
  'department',
  'manager',
  'manager_employee_id',
  'manager_email',
  'manager_name',
  'location',
  'city',
  'state',
  'country',
  'hire_date',
  'rehire_date',
  'leave_date',
  'status',
  'time_zone',
] as const;
export type ImportField = (typeof importFields)[number];

export const columnUses = [...importFields, 'custom', 'ignore'] as const;
export type ColumnUse = (typeof columnUses)[number];

export const dateOrders = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof dateOrders)[number];

/** Why a row of a people file was rejected, or what to know about one that was not. */
export const importReasons = {
  noKey: 'The row has neither an employee id nor an e-mail address.',
  noName: 'A new person needs a name.',
  wrongCellCount:
    'The row has {{found}} values, but there are {{expected}} columns. A separator may be missing, or a value may need quotation marks.',
  valueTooLong: 'The value is longer than {{max}} characters.',
  unreadableText: '“{{value}}” holds characters that were lost when the file was saved.',
  spreadsheetError: 'The cell holds the spreadsheet error {{value}}.',
  badEmail: '“{{value}}” is not an e-mail address.',
  badDate: '“{{value}}” is not a date.',
  badStatus: '“{{value}}” is not a known status. Use active, on leave or left.',
  badTimeZone: '“{{value}}” is not a time zone such as Europe/Paris, so it was not used.',
  badChoice: '“{{value}}” is not one of this field’s options, so it was not used.',
  badFieldDate: '“{{value}}” is not a date, so it was not used.',
  badNumber: '“{{value}}” is not a number such as 1200 or 3.5, so it was not used.',
  idRounded:
    'The id “{{value}}” was rounded by a spreadsheet. Format the column as text and export it again.',
  idLostZeros:
    'The id “{{value}}” looks like {{existing}} with different leading zeros. Format the column as text and export it again.',
  duplicateId: 'The employee id {{value}} is also in row {{other}}.',
  duplicateEmail: 'The address {{value}} is also in row {{other}}.',
  duplicatePerson: 'Row {{other}} is about the same person.',
  emailTaken:
    'The address {{value}} already belongs to {{name}} ({{existing}}). Use that id if it is the same person, and otherwise change one of the addresses.',
  managerCycle: 'The reporting line goes round in a cycle: {{names}}.',
  beyondYourAccess:
    '{{name}} has more access than you, so you cannot change their id, address or status.',
  lastAdministrator:
    '{{name}} cannot leave, because no other administrator would be left with all their permissions.',
  managerUnknown:
    'The manager “{{value}}” is neither in Trellis nor in an accepted row, so the value was not used.',
  managerHasLeft: 'The manager, {{name}}, has left.',
  managerAmbiguous:
    'Several people are called “{{value}}”, so the value was not used. Give an id or an address.',
  managerIsSelf: 'The person is given as their own manager, so they have none.',
  leavesLater:
    'The leaving date {{value}} has not passed yet. Import the file again after that day.',
  leftBeforeLastDay:
    'The status says that this person has left, so they lose access now, before their last day on {{value}}.',
  stayedPastLastDay:
    'The leaving date {{value}} has passed, but the status says that this person has not left. The status was used.',
  leftBeforeHired:
    'The leaving date {{value}} is before the hire date on record, {{existing}}. Check that the row is not about an earlier employment.',
  earlierEmployment: 'The row is about an earlier employment, so row {{other}} was used instead.',
  rehiredWithNewId:
    'This is taken to be the person who left with the id {{existing}}. Their history is kept.',
  looksLikeAnother:
    'Both name and address differ from those of {{name}}, who has this id. Check that the id has not been given to someone new.',
  encodingGuessed:
    'The file is not UTF-8 and was read as {{encoding}}. Check that names look right.',
  columnIgnored: 'This column was not imported.',
} as const;
export type ImportReason = keyof typeof importReasons;
