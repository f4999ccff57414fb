import { expect, test } from 'vitest';
import {
  createCustomField,
  deleteCustomField,
  getOwnFields,
  listCustomFields,
  setOwnFields,
  updateCustomField,
} from '#contract/custom-fields.ts';
import { createGroup, deleteGroup, getGroup } from '#contract/groups.ts';
import { getPerson } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { checkOwnValues, missingRequiredFields } from './values.ts';

test('people see and edit only what a field allows, and rule groups follow', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  await org.importPeople('id,name,Grade\n1,Bo Berg,b', { mapping: [['Grade', 'custom']] });
  const bo = await org.employee('1');
  const [grade] = (await admin.call(listCustomFields)).items;
  const shirt = await admin.call(createCustomField, {
    name: 'Shirt',
    type: 'choice',
    options: ['Small', 'Large'],
    visibility: 'editable',
    isRequired: true,
  });
  const rule = { conditions: [{ field: 'custom', customFieldId: shirt.id, values: ['Large'] }] };
  const group = await admin.call(createGroup, { name: 'Large shirts', access: 'mandatory', rule });
  expect((await bo.call(getOwnFields)).items).toMatchObject([{ name: 'Shirt', value: '' }]);
  expect(await missingRequiredFields(org.ctx, bo.id)).toMatchObject([{ name: 'Shirt' }]);
  await expect(checkOwnValues(org.ctx, [], { needsAllRequired: true })).rejects.toMatchObject({
    errors: [{ field: `field-${shirt.id}`, code: 'required' }],
  });

  const set = ({ id }, value) => bo.refusal(setOwnFields, { values: [{ fieldId: id, value }] });
  expect(await set(grade, 'a')).toBe(`invalidInput field-${grade.id} unknownItem`);
  expect(await set(shirt, 'Huge')).toBe(`invalidInput field-${shirt.id} notAnOption`);
  expect(await set(shirt, 'large')).toBe('not refused');
  expect((await admin.call(getGroup, group)).membersCount).toBe(group.membersCount + 1);

  expect(await admin.refusal(updateCustomField, { ...grade, type: 'number' })).toBe(
    'valuesWouldNotFit',
  );
  expect(await admin.refusal(updateCustomField, { ...grade, isRequired: true })).toBe(
    'invalidInput isRequired requiredNeedsEditable',
  );
  await admin.call(updateCustomField, {
    ...grade,
    type: 'choice',
    options: ['A', 'B'],
    visibility: 'shown',
  });
  expect((await bo.call(getOwnFields)).items).toMatchObject([
    { value: 'B', isEditable: false },
    { value: 'Large', isEditable: true },
  ]);
  expect(await set(grade, 'A')).toBe(`invalidInput field-${grade.id} unknownItem`);

  expect(await admin.refusal(deleteCustomField, { id: shirt.id })).toBe('usedByGroupRule');
  await admin.call(deleteGroup, group);
  await admin.call(deleteCustomField, { id: shirt.id });
  expect((await bo.call(getOwnFields)).items).toHaveLength(1);
});

test('an import holds values to their types, and leaves what people entered', async () => {
  const org = await newOrganisation();
  for (const field of [
    { name: 'Badge', type: 'date' },
    { name: 'Hours', type: 'number' },
    { name: 'Diet', type: 'choice', options: ['Vegan'], visibility: 'editable' },
  ])
    await org.admin.call(createCustomField, field);
  const load = (rows) => org.importPeople(`id;name;Badge;Hours;Diet\n${rows}`);
  await load('1;Bo Berg;03/04/2024;37,5;vegan\n2;Cy Cole;25/04/2024;;');
  const { id } = await org.employee('1');
  const values = async () =>
    (await org.admin.call(getPerson, { id })).customFields.map(({ value }) => value);
  expect(await values()).toEqual(['2024-04-03', '37.5', 'Vegan']);

  const { warnings } = await load('1;Bo Berg;;1,000;');
  expect(warnings).toMatchObject([{ column: 'Hours' }]);
  expect(await values()).toEqual(['37.5', 'Vegan']);
});
