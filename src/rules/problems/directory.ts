/** Refusals about people, units, locations and access roles. */
export const directoryProblems = {
  personHasLeft: [409, 'This person has left the organisation.'],
  roleBeyondYourOwn: [403, 'You cannot give or take away access that you do not hold yourself.'],
  lastAdministrator: [409, 'The organisation must keep at least one organisation admin.'],
  permissionWouldBeLost: [
    409,
    'Nobody who manages roles would be left with one of these permissions, so it could never be given again. Give it to another administrator first.',
  ],
  directoryBusy: [503, 'People are being imported at this moment. Try again in {{minutes}} min.'],
  builtInRole: [409, 'A built-in role cannot be renamed, limited to a department or deleted.'],
  unitCycle: [
    409,
    '“{{unit}}” cannot be part of “{{parent}}”, because it would then be inside itself.',
  ],
  parentNotOpen: [409, '“{{unit}}” cannot be part of “{{parent}}” while that is not open.'],
  unitNotEmpty: [409, '“{{unit}}” cannot close while it has people or open departments in it.'],
  unitInUse: [
    409,
    '“{{name}}” has people, former staff or other departments in it, or is about to. Move them first, or close it instead.',
  ],
  unitTypeInUse: [409, 'Some departments are of the type “{{name}}”. Switch it off instead.'],
  locationInUse: [
    409,
    '“{{name}}” has people, former staff or other locations in it. Move them first.',
  ],
  usedByRole: [409, 'The access role “{{role}}” is limited to this. Change that role first.'],
  usedByGroupRule: [409, 'The rule of the group “{{group}}” uses this. Change that rule first.'],
  valuesWouldNotFit: [
    409,
    'Some people have a value that would no longer fit, such as “{{value}}”. Change those values first.',
  ],
} as const;
