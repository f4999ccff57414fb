import { ActionIcon, Button, Fieldset, Group, Stack, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import type { ClassValues } from './class-values.ts';
import classes from '../classes.module.css';

function dayAfter(day: string): string {
  const next = new Date(Date.parse(day) + 86_400_000);
  return Number.isNaN(next.getTime()) ? '' : next.toISOString().slice(0, 10);
}

export function MeetingFields({ fields }: { fields: UseFormReturnType<ClassValues> }) {
  const { t } = useTranslation();
  const { meetings } = fields.values;
  const last = meetings.at(-1);
  return (
    <Stack gap="xs">
      {meetings.map(({ key, from, to }, index) => (
        <Fieldset
          key={key}
          variant="unstyled"
          className={classes.meeting}
          aria-label={t('classes.form.meeting', { number: index + 1 })}
        >
          <Group gap="xs" align="flex-start">
            <TextInput
              type="date"
              flex="2 1 10rem"
              label={
                meetings.length > 1
                  ? t('classes.form.dayOf', { number: index + 1 })
                  : t('classes.form.day')
              }
              data-autofocus={index === 0 || undefined}
              {...fields.getInputProps(`meetings.${index}.day`)}
            />
            <Group gap="xs" align="flex-start" wrap="nowrap" flex="3 1 16rem">
              {(['from', 'to'] as const).map((end) => (
                <TextInput
                  key={end}
                  type="time"
                  flex={1}
                  label={t(`classes.form.${end}`)}
                  {...fields.getInputProps(`meetings.${index}.${end}`)}
                />
              ))}
              {meetings.length > 1 && (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  size="input-sm"
                  mt={25}
                  aria-label={t('classes.form.removeMeeting', { number: index + 1 })}
                  onClick={() => fields.removeListItem('meetings', index)}
                >
                  <IconTrash size={16} aria-hidden />
                </ActionIcon>
              )}
            </Group>
          </Group>
          {to !== '' && to < from && (
            <Text size="xs" c="orange" mt={4}>
              {t('classes.form.endsNextDay')}
            </Text>
          )}
        </Fieldset>
      ))}
      {last && meetings.length < limits.meetingsPerClass && (
        <Button
          variant="subtle"
          size="compact-sm"
          w="fit-content"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() =>
            fields.insertListItem('meetings', { ...last, key: randomId(), day: dayAfter(last.day) })
          }
        >
          {t('classes.form.addMeeting')}
        </Button>
      )}
    </Stack>
  );
}
