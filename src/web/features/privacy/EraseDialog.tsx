import { Alert, Button, Group, Stack, Text, TextInput, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import { erasePerson, previewErasure } from '#contract/privacy.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { DialogProps } from './HoldDialogs.tsx';

const outcomes = ['retained', 'named', 'removed', 'reworded', 'anonymous'] as const;

export function EraseDialog({ person: { id, name }, onClose }: DialogProps) {
  const { t } = useTranslation();
  // It reads most of the database's text, so not again for every glance at another window.
  const query = useQuery({
    ...queryOf(previewErasure, { id }),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const form = useApiForm(erasePerson, {
    initialValues: { name: '' },
    toInput: (typed) => ({ id, ...typed }),
    onSuccess() {
      confirmDone(t('privacy.erase.done'));
      onClose();
    },
  });

  return (
    <Dialog
      size="lg"
      title={t('privacy.erase.named', { name })}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ obstacle, person, hasNamesake, topics }) => (
          <Stack>
            {obstacle ? (
              <Alert color="orange">
                {t(`privacy.obstacles.${obstacle}`, { reason: person.hold?.reason })}
              </Alert>
            ) : (
              <Text size="sm">
                {t(person.hasLeft ? 'privacy.erase.text' : 'privacy.erase.textIfHere')}
              </Text>
            )}
            {hasNamesake && <Alert color="orange">{t('privacy.erase.namesake')}</Alert>}
            {outcomes.map((outcome) => (
              <Outcome key={outcome} outcome={outcome} topics={topics} />
            ))}
            {!obstacle && (
              <Form
                form={form}
                actions={
                  <Group justify="flex-end">
                    <Button variant="default" onClick={onClose}>
                      {t('common.cancel')}
                    </Button>
                    <Button type="submit" color="red" loading={form.isPending}>
                      {t('privacy.erase.submit')}
                    </Button>
                  </Group>
                }
              >
                <TextInput
                  label={t('privacy.erase.confirm', { name })}
                  autoComplete="off"
                  {...form.fields.getInputProps('name')}
                />
              </Form>
            )}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}

interface OutcomeProps {
  outcome: (typeof outcomes)[number];
  topics: OutputOf<typeof previewErasure>['topics'];
}

function Outcome({ outcome, topics }: OutcomeProps) {
  const { t } = useTranslation();
  const { date } = useDates();
  const lines = topics.filter((line) => line[outcome] > 0);
  if (lines.length === 0) return null;
  return (
    <section aria-label={t(`privacy.outcomes.${outcome}.title`)}>
      <Title order={3} size="h5">
        {t(`privacy.outcomes.${outcome}.title`)}
      </Title>
      <Text size="xs" c="dimmed" mb={6}>
        {t(`privacy.outcomes.${outcome}.text`)}
      </Text>
      <Group component="ul" gap={6} m={0} p={0}>
        {lines.map(({ topic, retainedUntil, [outcome]: count }) => (
          <Text
            key={topic}
            component="li"
            display="block"
            size="sm"
            px="xs"
            py={2}
            bd="1px solid var(--mantine-color-default-border)"
            bdrs="sm"
          >
            {t(outcome === 'retained' ? 'privacy.lineUntil' : 'privacy.line', {
              topic: t(`privacy.topics.${topic}`),
              number: formatNumber(count),
              date: retainedUntil && date(retainedUntil),
            })}
          </Text>
        ))}
      </Group>
    </section>
  );
}
