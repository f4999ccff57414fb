import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  Input,
  NativeSelect,
  PasswordInput,
  Radio,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { savePeopleFeed, type getPeopleFeed } from '#contract/people-feed.ts';
import { dateOrders, importFields } from '#rules/people.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { allWeekdays, weekdayName } from '#web/lib/weekdays.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function PeopleFeedDialog({
  setup: { feed, folder, timeZone },
  onClose,
}: {
  setup: OutputOf<typeof getPeopleFeed>;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(savePeopleFeed, {
    initialValues: {
      source: feed?.source ?? 'address',
      location: feed?.location ?? '',
      username: feed?.username ?? '',
      secret: '',
      weekdays: (feed?.weekdays ?? allWeekdays).map(String),
      time: feed?.time ?? '03:00',
      absentHaveLeft: feed?.absentHaveLeft ?? false,
      dateOrder: feed?.dateOrder ?? '',
      mapping: feed?.mapping ?? [],
    },
    toInput: (values) => ({
      ...values,
      secret: values.secret || null,
      weekdays: values.weekdays.map(Number),
      dateOrder: dateOrders.find((order) => order === values.dateOrder) ?? null,
      version: feed?.version ?? 0,
    }),
    fieldOf: (path) => path,
    onSuccess: onClose,
  });
  const { getInputProps: field, values, insertListItem, removeListItem } = form.fields;
  const isAddress = values.source === 'address';
  const uses = [
    { value: 'custom', label: t('imports.custom') },
    { value: 'ignore', label: t('imports.ignore') },
    ...importFields.map((value) => ({ value, label: t(`people.fields.${value}`) })),
  ];

  return (
    <FormDialog
      title={t('nav.peopleFeed')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Radio.Group label={t('peopleFeed.source')} {...field('source')}>
        <Stack gap="xs" mt="xs">
          <Radio value="address" label={t('peopleFeed.sources.address')} />
          <Radio
            value="folder"
            label={t('peopleFeed.sources.folder')}
            disabled={folder === null}
            description={folder === null && t('problems.feedFoldersOff')}
          />
        </Stack>
      </Radio.Group>
      <TextInput
        label={t(`peopleFeed.locations.${values.source}`)}
        description={!isAddress && t('peopleFeed.folderText', { folder })}
        placeholder={isAddress ? 'https://hr.example.com/exports/people.csv' : undefined}
        dir="ltr"
        {...field('location')}
      />
      {isAddress && (
        <>
          <TextInput
            label={t('peopleFeed.username')}
            description={t('peopleFeed.usernameText')}
            autoComplete="off"
            {...field('username')}
          />
          <PasswordInput
            label={t('peopleFeed.secret')}
            description={feed?.hasSecret && t('recordStore.secretKept')}
            autoComplete="new-password"
            {...field('secret')}
          />
        </>
      )}
      <Checkbox.Group
        label={t('peopleFeed.days')}
        description={t('peopleFeed.daysText')}
        {...field('weekdays')}
      >
        <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs" mt="xs">
          {allWeekdays.map((day) => (
            <Checkbox key={day} value={String(day)} label={weekdayName(day)} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <TextInput type="time" label={t('peopleFeed.time', { timeZone })} {...field('time')} />
      <Checkbox
        label={t('imports.absentHaveLeft')}
        description={t('peopleFeed.guardText')}
        {...field('absentHaveLeft', { type: 'checkbox' })}
      />
      <NativeSelect
        label={t('imports.dateOrder')}
        data={[
          { value: '', label: t('peopleFeed.detectDates') },
          ...dateOrders.map((value) => ({ value, label: t(`imports.dateOrders.${value}`) })),
        ]}
        {...field('dateOrder')}
      />
      <Stack component="fieldset" gap="xs" m={0} p={0} bd={0} miw={0}>
        <Input.Label labelElement="div" component="legend" p={0}>
          {t('peopleFeed.columns')}
        </Input.Label>
        <Input.Description>{t('peopleFeed.columnsText')}</Input.Description>
        {values.mapping.map(({ column }, index) => (
          <Group key={index} gap="xs" wrap="nowrap" align="flex-start">
            <TextInput
              flex={1}
              aria-label={t('imports.column')}
              placeholder={t('imports.column')}
              {...field(`mapping.${index}.column`)}
            />
            <NativeSelect
              flex={1}
              aria-label={t('imports.importColumnAs', { column })}
              data={uses}
              {...field(`mapping.${index}.use`)}
            />
            <CloseButton
              size="lg"
              aria-label={t('common.remove', { name: column })}
              onClick={() => removeListItem('mapping', index)}
            />
          </Group>
        ))}
        <Group>
          <Button
            variant="default"
            onClick={() => insertListItem('mapping', { column: '', use: 'custom' })}
          >
            {t('peopleFeed.addColumn')}
          </Button>
        </Group>
      </Stack>
    </FormDialog>
  );
}
