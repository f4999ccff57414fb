import {
  Alert,
  Card,
  NativeSelect,
  Radio,
  Stack,
  Text,
  type NativeSelectProps,
  type RadioGroupProps,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Failure } from '#contract/common.ts';
import type { ImportLayout } from '#contract/import-file.ts';
import { dateOrders } from '#rules/people.ts';
import { codedText } from '#web/lib/error-text.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Section } from '#web/ui/Page.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';

const encodings = [
  'windows-1252',
  'windows-1250',
  'windows-1251',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'macintosh',
  'cp850',
  'shift_jis',
  'gb18030',
  'big5',
  'euc-kr',
] as const;

/** Why the last step stopped. Where the order of dates is the cause, or was chosen earlier, it asks for that. */
export function ImportFailure({
  failure,
  dateOrder,
}: {
  failure: Failure | null;
  /** The form's field. */
  dateOrder: Omit<RadioGroupProps, 'children'>;
}) {
  const { t } = useTranslation();
  const text = failure && codedText('problems', failure, failure.detail);
  const needsDateOrder = failure?.code === 'dateOrderNeeded';
  return (
    <>
      {text && !needsDateOrder && <ErrorNotice>{text}</ErrorNotice>}
      {(needsDateOrder || dateOrder.value) && (
        <Card>
          <Radio.Group
            label={t('imports.dateOrder')}
            description={needsDateOrder && text}
            {...dateOrder}
          >
            <Stack gap="xs" mt="sm">
              {dateOrders.map((order) => (
                <Radio key={order} value={order} label={t(`imports.dateOrders.${order}`)} />
              ))}
            </Stack>
          </Radio.Group>
        </Card>
      )}
    </>
  );
}

interface Props {
  layout: ImportLayout;
  /** The options and the form's field for one column. */
  selectFor: (index: number) => NativeSelectProps;
  onEncoding: (encoding: string) => void;
}

export function ColumnMapping({ layout, selectFor, onEncoding }: Props) {
  const { t } = useTranslation();
  const columns = layout.columns.map((column, index) => ({
    ...column,
    id: index,
    label: column.name || t('imports.unnamedColumn', { number: index + 1 }),
  }));

  return (
    <>
      {layout.encoding && !layout.encoding.startsWith('utf') && (
        <EncodingChoice encoding={layout.encoding} onChange={onEncoding} />
      )}
      <Section
        title={t('imports.columnsTitle')}
        description={
          layout.sheet
            ? t('imports.foundInSheet', { sheet: layout.sheet, row: layout.headerRow })
            : t('imports.foundInText', { row: layout.headerRow })
        }
      >
        <DataTable
          rows={columns.filter(({ name, examples }) => name !== '' || examples.length > 0)}
          columns={[
            {
              label: t('imports.column'),
              cell: ({ label }) => (
                <Text size="sm" fw={600} dir="auto">
                  {label}
                </Text>
              ),
            },
            {
              label: t('imports.examples'),
              cell: ({ examples }) => (
                <Text size="sm" c="dimmed" lineClamp={2} maw="100%" dir="auto">
                  {examples.join(' · ')}
                </Text>
              ),
            },
            {
              label: t('imports.importAs'),
              cell: (column) => (
                <NativeSelect
                  miw={{ sm: 220 }}
                  aria-label={t('imports.importColumnAs', { column: column.label })}
                  {...selectFor(column.id)}
                />
              ),
            },
          ]}
        />
      </Section>
    </>
  );
}

function EncodingChoice({
  encoding,
  onChange,
}: {
  encoding: string;
  onChange: Props['onEncoding'];
}) {
  const { t } = useTranslation();
  const options = [...new Set([...encodings, encoding])].map((value) => ({
    value,
    label: t(`imports.encodings.${value}`, { defaultValue: value }),
  }));
  return (
    <Alert color="orange" title={t('imports.encodingTitle')}>
      <Text size="sm" mb="xs">
        {t('imports.encodingText')}
      </Text>
      <NativeSelect
        maw={320}
        aria-label={t('imports.encoding')}
        data={options}
        value={encoding}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </Alert>
  );
}
