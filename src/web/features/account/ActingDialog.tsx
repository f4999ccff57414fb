import { Button, Group, Radio, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listActingTargets } from '#contract/accounts.ts';
import { useStartActing } from '#web/entities/person/use-start-acting.ts';
import { call } from '#web/lib/api.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export default function ActingDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { mayActAs } = useSignedIn().user;
  const [type, setType] = useState(mayActAs[0] ?? 'user_dashboard');
  const [person, setPerson] = useState<Pickable<number>>();
  const start = useStartActing();

  return (
    <Dialog size="lg" title={t('acting.title')} onClose={onClose}>
      <Stack>
        <Stack role="radiogroup" aria-label={t('acting.how')} gap="sm">
          {mayActAs.map((option) => (
            <Radio
              key={option}
              name="type"
              label={t(`acting.${option}.name`)}
              description={t(`acting.${option}.text`)}
              checked={option === type}
              onChange={() => {
                setType(option);
                setPerson(undefined);
              }}
            />
          ))}
        </Stack>
        <MultiPicker
          key={type}
          name={`${listActingTargets.name} ${type}`}
          label={t('acting.person')}
          placeholder={t('acting.search')}
          search={(q) => call(listActingTargets, { q, type })}
          detail={({ jobTitle }) => jobTitle}
          chosen={person ? [person] : []}
          onChange={(chosen) => setPerson(chosen.at(-1))}
        />
        <Text size="xs" c="dimmed">
          {t('acting.isAudited')}
        </Text>
        <Group justify="flex-end">
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button
            disabled={!person}
            loading={start.isPending}
            onClick={() => person && start.mutate({ personId: person.id, type })}
          >
            {t('acting.start')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
