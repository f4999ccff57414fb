import { z } from 'zod';
import {
  day,
  failure,
  id,
  idParam,
  named,
  nothing,
  pageOf,
  requiredText,
  searching,
  searchingBy,
  title,
} from './common.ts';
import { endpoint } from './endpoint.ts';

const administrators = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

/** A planned unit has an opening day that is still to come. */
const unitStatus = z.enum(['planned', 'active', 'closed']);
export type UnitStatus = z.output<typeof unitStatus>;

/** `index` is its place among the types, from 0. */
const unitType = z.object({ id, label: z.string(), index: z.int(), isEnabled: z.boolean() });
export type UnitType = z.output<typeof unitType>;

const unitChange = z.object({
  id,
  kind: z.enum(['open', 'move', 'close']),
  state: z.enum(['scheduled', 'applied', 'failed']),
  effectiveDate: day,
  /** Where a move puts it. */
  parent: named.nullable(),
  failure: failure.nullable(),
});
export type UnitChange = z.output<typeof unitChange>;

const unit = named.extend({
  parent: named.nullable(),
  type: unitType.nullable(),
  status: unitStatus,
  /** The day of its latest opening, move or closing. */
  effectiveDate: day.nullable(),
  /** From the top down. */
  ancestors: z.array(named),
  /** 1 at the top. */
  level: z.int(),
  /** The ids from the top down to its own, as `1|5|9`. */
  path: z.string(),
  hasChild: z.boolean(),
  peopleCount: z.int(),
  /** With those in the units under it. */
  peopleWithin: z.int(),
  unitsCount: z.int(),
  version: z.int(),
});

/** Today if it is left out. A later day schedules the change. */
const effectiveDate = day.optional();

export const listUnits = endpoint({
  ...administrators,
  name: 'listUnits',
  summary: 'The organisation’s units, each with the one that it is part of',
  method: 'GET',
  path: '/api/v1/units',
  input: z.object(searching),
  output: pageOf(unit),
});

const { page, pageSize } = searchingBy(100);

export const listUnitLevel = endpoint({
  ...administrators,
  name: 'listUnitLevel',
  summary:
    'The units directly under one, or at the top. With `asOf`, those that were or will be open there on that day',
  method: 'GET',
  path: '/api/v1/unit-tree',
  input: z.object({ page, pageSize, parentId: idParam.optional(), asOf: day.optional() }),
  output: pageOf(
    unit.pick({ id: true, name: true, type: true, status: true, hasChild: true }).extend({
      /** Null with `asOf`. */
      peopleWithin: z.int().nullable(),
      /** A change that has failed, or else the next one. */
      pending: unitChange.pick({ kind: true, state: true, effectiveDate: true }).nullable(),
    }),
  ),
});

export const getUnit = endpoint({
  ...administrators,
  name: 'getUnit',
  summary: 'One unit, with its past and scheduled changes, latest first',
  method: 'GET',
  path: '/api/v1/units/{id}',
  input: z.object({ id: idParam }),
  output: unit.extend({ changes: z.array(unitChange) }),
});

export const createUnit = endpoint({
  ...administrators,
  name: 'createUnit',
  summary: 'Add a unit that no people file names, such as a division',
  method: 'POST',
  path: '/api/v1/units',
  status: 201,
  input: z.object({
    name: requiredText(200),
    parentId: id.nullish(),
    typeId: id.nullish(),
    effectiveDate,
  }),
  output: named,
});

export const updateUnit = endpoint({
  ...administrators,
  name: 'updateUnit',
  summary: 'Rename a unit, or change its type',
  method: 'PUT',
  path: '/api/v1/units/{id}',
  input: z.object({ id: idParam, name: title(200), typeId: id.nullable(), version: z.int32() }),
  output: nothing,
});

export const moveUnit = endpoint({
  ...administrators,
  name: 'moveUnit',
  summary: 'Put a unit under another, or under none, today or on a later day',
  method: 'PUT',
  path: '/api/v1/units/{id}/parent',
  input: z.object({ id: idParam, parentId: id.nullable(), effectiveDate }),
  output: nothing,
});

export const setUnitStatus = endpoint({
  ...administrators,
  name: 'setUnitStatus',
  summary: 'Open or close a unit, today or on a later day',
  method: 'PUT',
  path: '/api/v1/units/{id}/status',
  input: z.object({ id: idParam, status: unitStatus.exclude(['planned']), effectiveDate }),
  output: nothing,
});

export const cancelUnitChange = endpoint({
  ...administrators,
  name: 'cancelUnitChange',
  summary: 'Drop a change that is scheduled or has failed',
  method: 'DELETE',
  path: '/api/v1/unit-changes/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const deleteUnit = endpoint({
  ...administrators,
  name: 'deleteUnit',
  summary: 'Delete a unit that nothing uses',
  method: 'DELETE',
  path: '/api/v1/units/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const listUnitTypes = endpoint({
  ...administrators,
  name: 'listUnitTypes',
  summary: 'The types of unit, in order',
  method: 'GET',
  path: '/api/v1/unit-types',
  input: nothing,
  output: z.object({ items: z.array(unitType) }),
});

export const saveUnitTypes = endpoint({
  ...administrators,
  name: 'saveUnitTypes',
  summary: 'Replace the types of unit, in order. One with no id is new',
  method: 'PUT',
  path: '/api/v1/unit-types',
  input: z.object({
    types: z
      .array(z.object({ id: id.optional(), label: title(60), isEnabled: z.boolean() }))
      .max(30),
  }),
  output: listUnitTypes.output,
});
