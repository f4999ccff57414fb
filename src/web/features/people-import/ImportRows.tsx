import { Badge, Text } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { t } from 'i18next';
import {
  listPeopleImportRows,
  rowOutcomes,
  type ImportChange,
  type ImportSummary,
} from '#contract/people-import.ts';
import { codedText } from '#web/lib/error-text.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { formatDay } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';

const colours = { created: 'green', updated: 'blue', unchanged: 'gray', rejected: 'red' };
const filters = [...rowOutcomes, 'warnings'] as const;

function valueText({ field, isCustom }: ImportChange, value: string): string {
  if (isCustom) return value;
  if (field === 'status') return t(`people.statuses.${value}`, { defaultValue: value });
  return field.endsWith('_date') ? formatDay(value) : value;
}

function changeText(change: ImportChange): string {
  const field = change.isCustom
    ? change.field
    : t(`people.fields.${change.field}`, { defaultValue: change.field });
  const [from, to] = [change.from, change.to].map((value) =>
    value === null ? t('imports.noValue') : valueText(change, value),
  );
  return t('imports.change', { field, from: from ?? '', to: to ?? '' });
}

/** A new person's name is already in the column beside. */
const newValues = (changes: ImportChange[]) =>
  joinFacts(
    changes
      .filter(({ field }) => !field.endsWith('_name'))
      .map((change) => valueText(change, change.to ?? '')),
  );

export function ImportRows({ id, summary }: { id: number; summary: ImportSummary }) {
  // What needs attention is shown first.
  const first =
    (['rejected', 'warnings', 'updated', 'created'] as const).find((kind) => summary[kind] > 0) ??
    'unchanged';
  const list = useList(listPeopleImportRows, { id, show: first });

  return (
    <List
      list={list}
      choices={[
        {
          name: 'show',
          label: t('imports.show'),
          options: filters.map((kind) => [
            kind,
            t('imports.filter', { kind: t(`imports.outcomes.${kind}`), total: summary[kind] }),
          ]),
        },
      ]}
      empty={{ icon: IconTable, title: t('list.noMatches') }}
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={[
            {
              label: t('people.fields.full_name'),
              cell: ({ name }) => (
                <Text size="sm" fw={600} dir="auto">
                  {name}
                </Text>
              ),
            },
            { label: t('imports.row'), cell: ({ row }) => row ?? t('imports.notInFile') },
            {
              label: t('imports.result'),
              cell: ({ outcome }) => (
                <Badge color={colours[outcome]}>{t(`imports.outcomes.${outcome}`)}</Badge>
              ),
            },
            {
              label: t('imports.details'),
              cell: ({ outcome, changes, notes }) => (
                <div style={{ maxWidth: '100%' }}>
                  {notes.map((note) => (
                    <Text
                      key={note.column + note.code}
                      size="sm"
                      c={outcome === 'rejected' ? 'red' : 'orange'}
                    >
                      {t('imports.note', {
                        column: note.column,
                        reason: codedText('importReasons', note, note.reason),
                      })}
                    </Text>
                  ))}
                  {outcome === 'created' ? (
                    <Text size="sm" c="dimmed" dir="auto">
                      {newValues(changes)}
                    </Text>
                  ) : (
                    changes.map((change) => (
                      <Text key={change.field} size="sm">
                        {changeText(change)}
                      </Text>
                    ))
                  )}
                </div>
              ),
            },
          ]}
        />
      )}
    </List>
  );
}
