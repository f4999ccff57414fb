import {
  Alert,
  Button,
  Card,
  Checkbox,
  Group,
  NativeSelect,
  Radio,
  Stack,
  Text,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  previewPeopleImport,
  setPeopleImportEncoding,
  type PeopleImport,
} from '#contract/people-import.ts';
import { dateOrders, importFields } from '#rules/people.ts';
import { codedText } from '#web/lib/error-text.ts';
import { refreshAll, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Form } from '#web/ui/Form.tsx';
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

export function MappingStep({
  record,
  onStarted,
}: {
  record: PeopleImport;
  onStarted: () => void;
}) {
  const { t } = useTranslation();
  const { id, layout, options, failure } = record;
  const form = useApiForm(previewPeopleImport, {
    initialValues: options,
    toInput: (values) => ({ ...values, id }),
    onSuccess: () => refreshAll().then(onStarted),
  });
  const field = form.fields.getInputProps;

  const needsDateOrder = failure?.code === 'dateOrderNeeded';
  const uses = [
    { value: 'ignore', label: t('imports.ignore') },
    { value: 'custom', label: t('imports.custom') },
    {
      group: t('imports.fieldsGroup'),
      items: importFields.map((value) => ({ value, label: t(`people.fields.${value}`) })),
    },
  ];
  const columns = layout.columns.map((column, index) => ({
    ...column,
    id: index,
    label: column.name || t('imports.unnamedColumn', { number: index + 1 }),
  }));

  return (
    <Form
      form={form}
      actions={
        <Group justify="flex-end">
          <Button type="submit" loading={form.isPending}>
            {t('imports.preview')}
          </Button>
        </Group>
      }
    >
      {failure && !needsDateOrder && (
        <ErrorNotice>{codedText('problems', failure, failure.detail)}</ErrorNotice>
      )}
      {(needsDateOrder || options.dateOrder) && (
        <Card>
          <Radio.Group
            label={t('imports.dateOrder')}
            description={needsDateOrder && codedText('problems', failure, failure.detail)}
            {...field('dateOrder')}
          >
            <Stack gap="xs" mt="sm">
              {dateOrders.map((order) => (
                <Radio key={order} value={order} label={t(`imports.dateOrders.${order}`)} />
              ))}
            </Stack>
          </Radio.Group>
        </Card>
      )}
      {layout.encoding && !layout.encoding.startsWith('utf') && (
        <EncodingChoice id={id} encoding={layout.encoding} />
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
                  data={uses}
                  {...field(`uses.${column.id}`)}
                />
              ),
            },
          ]}
        />
      </Section>
      <Checkbox
        label={t('imports.absentHaveLeft')}
        description={t('imports.absentHaveLeftText')}
        {...field('absentHaveLeft', { type: 'checkbox' })}
      />
    </Form>
  );
}

function EncodingChoice({ id, encoding }: { id: number; encoding: string }) {
  const { t } = useTranslation();
  const change = useAction(setPeopleImportEncoding);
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
        onChange={(event) => change.mutate({ id, encoding: event.currentTarget.value })}
      />
    </Alert>
  );
}
