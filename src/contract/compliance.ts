import { z } from 'zod';
import { reliefKinds } from '#rules/approvals.ts';
import { priorities } from '#rules/assignments.ts';
import { complianceStates, groupings, readings } from '#rules/compliance.ts';
import { completionSources } from '#rules/records.ts';
import { openTo } from '#rules/standing.ts';
import { certificateBrief } from './certificates.ts';
import { day, id, idParam, instant, named, pageOf, searching, timeZone } from './common.ts';
import { csvDownload, endpoint, xlsxDownload } from './endpoint.ts';
import { completionRecord } from './records.ts';

/** Each sees the people who are in their charge today, whichever day they ask about. */
const readers = {
  method: 'GET',
  access: ['MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS', 'MANAGE_RECORDS', 'LEAD_TEAM'],
  feature: 'assignments',
  standings: openTo.managerProxy,
} as const;

const when = z.object({
  /** Without it, today so far. */
  day: day.optional(),
  reading: z.enum(readings).default('then'),
  /** Where the day ends. Without it, in the organisation's zone. */
  timeZone: timeZone.optional(),
});
export type When = z.output<typeof when>;

const filters = when.extend({
  priority: z.enum([...priorities, 'any']).default('mandatory'),
  cardId: idParam.optional(),
  assignmentId: idParam.optional(),
  state: z.enum(complianceStates).optional(),
  /** A person's name, address or employee id. */
  q: searching.q,
  /** With all that was under it on the day. */
  unitId: idParam.optional(),
  groupId: idParam.optional(),
  /** Everyone who was under them on the day. */
  managerId: idParam.optional(),
  /** Any of `unit`, `manager` and `group`, with commas. It leaves out the levels below the one chosen or, with none chosen, keeps the people who had none. */
  directly: z
    .string()
    .regex(/^(unit|group|manager)(,(unit|group|manager)){0,2}$/)
    .optional(),
});
export type ComplianceFilters = z.output<typeof filters>;

const counts = z.record(z.enum(complianceStates), z.int());

const heading = z.object({
  day,
  reading: z.enum(readings),
  timeZone: z.string(),
  today: day,
  /** What the filters name. A unit and a manager come last in the line that leads down to them. */
  chosen: z.object({
    unit: z.array(named),
    manager: z.array(named),
    group: named.nullable(),
    card: named.nullable(),
  }),
  /** They follow every filter but `state`, so that the rate keeps its meaning. */
  counts,
  people: z.int(),
});
export type ComplianceHeading = z.output<typeof heading>;

const part = z.object({
  /** Null for the people who had no unit, group or manager. */
  id: id.nullable(),
  name: z.string().nullable(),
  /** It holds only those who were directly in this unit or under this manager, or had none. */
  isDirect: z.boolean(),
  /** It can be broken down further in the same way. */
  hasParts: z.boolean(),
  people: z.int(),
  counts,
});
export type CompliancePart = z.output<typeof part>;

const grouped = { by: z.enum(groupings), sort: z.enum(['name', 'rate', 'overdue']) };

export const getComplianceSummary = endpoint({
  ...readers,
  name: 'getComplianceSummary',
  summary: 'Compliance on a day by unit, group, manager or card, one level at a time',
  path: '/api/v1/compliance/summary',
  input: filters.extend({
    ...searching,
    by: grouped.by.default('unit'),
    sort: grouped.sort.default('name'),
  }),
  output: pageOf(part).extend({ ...heading.shape, by: grouped.by }),
});

const row = z.object({
  person: named.extend({ employeeId: z.string().nullable() }),
  unit: named.nullable(),
  manager: named.nullable(),
  /** As it was published on the day. */
  card: z.object({ id, title: z.string(), version: z.int() }),
  priority: z.enum(priorities),
  state: z.enum(complianceStates),
  /** Of a recurring assignment. */
  cycle: z.int().nullable(),
  due: z.object({ day, timeZone: z.string() }).nullable(),
  completion: z
    .object({
      id,
      /** In the zone of the due date, or else of the report. */
      completedOn: z.string(),
      version: z.int(),
      score: z.number().nullable(),
      source: z.enum(completionSources),
      isCorrected: z.boolean(),
      certificate: certificateBrief.nullable(),
    })
    .nullable(),
});
export type ComplianceRow = z.output<typeof row>;

export const listComplianceRows = endpoint({
  ...readers,
  name: 'listComplianceRows',
  summary: 'How each person stood with each card on a day, by name',
  path: '/api/v1/compliance/people',
  input: filters.extend(searching),
  output: pageOf(row).extend(heading.shape),
});

const step = z.object({
  at: instant,
  status: z.enum(['open', 'completed', 'missed', 'excused', 'exempt', 'withdrawn', 'lapsed']),
  dueDate: day.nullable(),
});

const evidence = row.extend({
  day,
  reading: z.enum(readings),
  /** That of the report. */
  timeZone: z.string(),
  /** All that had asked the card of the person by the day. */
  assignments: z.array(
    z.object({
      id,
      assignedBy: named,
      assignedAt: instant,
      withdrawnAt: instant.nullable(),
      priority: z.enum(priorities),
      message: z.string(),
      /** Those of its groups that the person had been in. */
      groups: z.array(z.string()),
      everyMonths: z.int().nullable(),
      /** Latest first, each with its steps in order. Retraining repeats a number. */
      cycles: z.array(z.object({ id, number: z.int(), steps: z.array(step) })),
    }),
  ),
  /** Extensions and exemptions that had been granted by the day, oldest first. */
  reliefs: z.array(
    z.object({
      id,
      kind: z.enum(reliefKinds),
      wasDue: day.nullable(),
      /** The new due date, or an exemption's last day if it has one. */
      untilDay: day.nullable(),
      reason: z.string(),
      approvedBy: named,
      approvedAt: instant,
      /** Of an exemption that had been ended early. */
      endedAt: instant.nullable(),
    }),
  ),
  /** The one that counts. With the reading `now`, also those that counted on the day and no longer do. */
  records: z.array(
    completionRecord
      .pick({
        id: true,
        source: true,
        version: true,
        recordedAt: true,
        original: true,
        origin: true,
        gates: true,
        corrections: true,
      })
      .extend({ title: z.string() }),
  ),
});
export type ComplianceEvidence = z.output<typeof evidence>;

export const getComplianceEvidence = endpoint({
  ...readers,
  name: 'getComplianceEvidence',
  summary: 'What lies behind one row of the compliance report',
  path: '/api/v1/compliance/people/{personId}/cards/{cardId}',
  input: when.extend({ personId: idParam, cardId: idParam, assignmentId: idParam.optional() }),
  output: evidence,
});

export const downloadComplianceCsv = endpoint({
  ...readers,
  name: 'downloadComplianceCsv',
  summary: 'The compliance report as CSV: its summary with `by`, and otherwise its people',
  path: '/api/v1/compliance/report.csv',
  input: filters.extend({ by: grouped.by.optional(), sort: grouped.sort.default('name') }),
  output: csvDownload,
});

export const downloadComplianceXlsx = endpoint({
  ...downloadComplianceCsv,
  name: 'downloadComplianceXlsx',
  summary: 'The compliance report as a workbook: its terms, its summary and its people',
  path: '/api/v1/compliance/report.xlsx',
  output: xlsxDownload,
});
