import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { adoptJobRoles, type RoleFilter } from '#contract/taxonomy-editing.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

/** Adopts, or moves to the library, every role that a filter finds. */
export function AdoptAll({ filter, total: count }: { filter: RoleFilter; total: number }) {
  const { t } = useTranslation();
  const [asked, ask] = useState<'adopt' | 'shelve'>();
  const adopt = useAction(adoptJobRoles, ({ changed, held }) => {
    confirmDone(
      t(held > 0 ? 'taxonomy.role.changedAndHeld' : 'taxonomy.role.changed', { changed, held }),
    );
    ask(undefined);
  });
  const actions = (['adopt', 'shelve'] as const).filter(
    (action) => filter.state !== (action === 'adopt' ? 'adopted' : 'library'),
  );
  return (
    <Group gap="xs">
      {actions.map((action) => (
        <Button key={action} variant="default" size="xs" onClick={() => ask(action)}>
          {t(`taxonomy.role.${action}All`, { count })}
        </Button>
      ))}
      {asked && (
        <ConfirmDialog
          isHarmless
          title={t(`taxonomy.role.${asked}Title`)}
          text={t(`taxonomy.role.${asked}Text`)}
          confirmLabel={t(`taxonomy.role.${asked}All`, { count })}
          isPending={adopt.isPending}
          onConfirm={() => adopt.mutate({ roles: filter, isAdopted: asked === 'adopt' })}
          onClose={() => ask(undefined)}
        />
      )}
    </Group>
  );
}
