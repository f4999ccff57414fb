import { Alert, Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getCard, type Card } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';

/** Lets the second of two editors look at the first one's version, and then save over it on purpose. */
export function EditConflict({
  card,
  onReplace,
}: {
  card: Card;
  onReplace: (version: number) => void;
}) {
  const { t } = useTranslation();
  const replace = useMutation({
    mutationFn: () => call(getCard, { id: card.slug }),
    onSuccess: ({ version }) => onReplace(version),
    onError: reportFailure,
  });
  return (
    <Alert color="orange">
      {t('content.conflict')}
      <Group mt="sm" gap="sm">
        <Button component="a" href={paths.card(card)} target="_blank" variant="default">
          {t('content.seeTheirs')}
        </Button>
        <Button variant="default" loading={replace.isPending} onClick={() => replace.mutate()}>
          {t('content.replaceTheirs')}
        </Button>
      </Group>
    </Alert>
  );
}
