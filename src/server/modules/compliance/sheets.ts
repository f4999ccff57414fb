import type { ComplianceHeading, CompliancePart, ComplianceRow } from '#contract/compliance.ts';
import type { Cell } from '#platform/tabular/write-xlsx.ts';
import {
  complianceStates,
  complianceWords as words,
  isDirectly,
  notOverdueOf,
  rateOf,
  requiredOf,
  type Grouping,
} from '#rules/compliance.ts';
import { sourceNames } from '#rules/records.ts';
import type { Selection } from './obligations.ts';
import type { View } from './view.ts';

type Column<Row> = [name: string, width: number, cell: (row: Row) => Cell | undefined];

const tableOf = <Row>(columns: Column<Row>[]) => ({
  columns: columns.map(([name, width]) => ({ name, width })),
  cellsOf: (row: Row) => columns.map(([, , cell]) => cell(row) ?? null),
});

const asDay = (day: string | null | undefined) => (day ? { day } : null);

const asShare = (share: number | null): Cell => (share === null ? null : { share });

type Labels = Record<string, string>;

export const peopleTable = (labels: Labels) =>
  tableOf<ComplianceRow>([
    ['Employee id', 13, ({ person }) => person.employeeId],
    ['Name', 26, ({ person }) => person.name],
    ['Unit', 24, ({ unit }) => unit?.name],
    ['Manager', 26, ({ manager }) => manager?.name],
    ['Content', 36, ({ card }) => card.title],
    ['Version on the day', 18, ({ card }) => card.version],
    ['Priority', 14, ({ priority }) => labels[priority]],
    ['Cycle', 7, ({ cycle }) => cycle],
    ['State', 20, ({ state }) => words.states[state]],
    ['Due on', 12, ({ due }) => asDay(due?.day)],
    ['Due in time zone', 20, ({ due }) => due?.timeZone],
    ['Completed on', 14, ({ completion }) => asDay(completion?.completedOn)],
    ['Version completed', 18, ({ completion }) => completion?.version],
    ['Score', 7, ({ completion }) => completion?.score],
    ['Source', 26, ({ completion }) => completion && sourceNames[completion.source]],
    ['Corrected', 10, ({ completion }) => completion && (completion.isCorrected ? 'yes' : 'no')],
    ['Record', 10, ({ completion }) => completion?.id],
    ['Certificate', 22, ({ completion }) => completion?.certificate?.code],
    ['Certificate status', 17, ({ completion }) => completion?.certificate?.status],
    ['Expires on', 12, ({ completion }) => asDay(completion?.certificate?.expiresOn)],
  ]);

const groupingNames = { unit: 'Unit', group: 'Group', manager: 'Manager', card: 'Content' };

function partName(by: Grouping, { name, isDirect }: CompliancePart) {
  if (name === null) return by === 'card' ? null : words.without[by];
  return isDirect ? `${name} (directly)` : name;
}

export const summaryTable = (by: Grouping) =>
  tableOf<CompliancePart>([
    [groupingNames[by], 36, (part) => partName(by, part)],
    ['People', 9, ({ people }) => people],
    ['Completion rate', 16, ({ counts }) => asShare(rateOf(counts))],
    ['Not overdue', 13, ({ counts }) => asShare(notOverdueOf(counts))],
    ['Required', 10, ({ counts }) => requiredOf(counts)],
    ...complianceStates.map((state): Column<CompliancePart> => [
      words.states[state],
      19,
      ({ counts }) => counts[state],
    ]),
  ]);

function filterTexts(selection: Selection, { chosen, labels }: Making): string[] {
  const { priority = 'any', state, q, assignmentId } = selection;
  const names = {
    unit: chosen.unit.at(-1)?.name ?? selection.unitId,
    group: chosen.group?.name ?? selection.groupId,
    manager: chosen.manager.at(-1)?.name ?? selection.managerId,
  };
  const places = (['unit', 'group', 'manager'] as const).map((by) => {
    const isDirect = isDirectly(selection, by);
    if (!names[by]) return isDirect && words.without[by];
    return `${groupingNames[by]}: ${names[by]}${isDirect ? ' (directly)' : ''}`;
  });
  const card = chosen.card?.name ?? selection.cardId;
  return [
    `Priority: ${labels[priority] ?? priority}`,
    card && `Content: ${card}`,
    assignmentId && `Assignment: ${assignmentId}`,
    ...places,
    state && `State: ${words.states[state]}`,
    q && `Search: ${q}`,
  ].filter((text): text is string => Boolean(text));
}

interface Making extends Pick<ComplianceHeading, 'chosen' | 'counts' | 'people'> {
  organisation: string;
  maker: string;
  isOfEveryone: boolean;
  labels: Labels;
}

/** What a file says about itself. It always has the same number of lines. */
export function termsOf(view: View, selection: Selection, making: Making): Cell[][] {
  const { counts } = making;
  return [
    ['Organisation', making.organisation],
    ['Day', view.day === view.today ? `${view.day}, until the time of making` : view.day],
    ['Time zone', view.timeZone],
    ['Reading', `${words.readings[view.reading]}. ${words.readingTexts[view.reading]}`],
    ['Covers', making.isOfEveryone ? 'Everyone' : `The people in the charge of ${making.maker}`],
    ['Filters', filterTexts(selection, making).join('; ')],
    ['Made at', view.madeAt.toISOString()],
    ['Made by', making.maker],
    ['Definition', words.rate],
    ['People', making.people],
    ['Completion rate', asShare(rateOf(counts))],
    ['Not overdue', asShare(notOverdueOf(counts))],
    ...complianceStates.map((state) => [words.states[state], counts[state]]),
  ];
}
