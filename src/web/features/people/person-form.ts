import type { CustomField } from '#contract/custom-fields.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import type { Person } from './person.ts';

/** Keyed as the endpoint names its errors, so a picker's key is an id although it holds a name too. */
export function formValuesOf(person: Person | undefined, fields: CustomField[]) {
  const valueOf = (id: number) =>
    person?.customFields.find((field) => field.id === id)?.value ?? '';
  const customValues: Record<`field-${number}`, string> = Object.fromEntries(
    fields.map(({ id }) => [fieldKey(id), valueOf(id)] as const),
  );
  const own = {
    firstName: person?.firstName ?? '',
    lastName: person?.lastName ?? '',
    email: person?.email ?? '',
    employeeId: person?.employeeId ?? '',
    jobTitle: person?.jobTitle ?? '',
    jobRoleId: person?.jobRole ?? null,
    unitId: person?.department ?? null,
    locationId: person?.location ?? null,
    managerId: person?.manager ?? null,
    secondaryManagerIds: person?.secondaryManagers ?? [],
    status: person?.status ?? 'active',
    hireDate: person?.hireDate ?? '',
    timeZone: person?.timeZone ?? null,
  };
  return Object.assign(own, customValues);
}

export function inputOf(values: ReturnType<typeof formValuesOf>, fields: CustomField[]) {
  return {
    firstName: values.firstName,
    lastName: values.lastName,
    email: values.email.trim() || null,
    employeeId: values.employeeId,
    jobTitle: values.jobTitle,
    jobRoleId: values.jobRoleId?.id ?? null,
    unitId: values.unitId?.id ?? null,
    locationId: values.locationId?.id ?? null,
    managerId: values.managerId?.id ?? null,
    secondaryManagerIds: values.secondaryManagerIds.map(({ id }) => id),
    status: values.status,
    hireDate: values.hireDate || null,
    customValues: fields.map(({ id }) => ({ fieldId: id, value: values[fieldKey(id)] ?? '' })),
  };
}
