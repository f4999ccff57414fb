import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { archiveCard, deleteCard, restoreCard } from '#contract/authoring.ts';
import type { Card } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

const endpoints = { archive: archiveCard, delete: deleteCard, restore: restoreCard };
type Change = keyof typeof endpoints;

export function CardMenu({ card }: { card: Card }) {
  const { t } = useTranslation();
  const [asked, ask] = useState<Change>();
  const changes = card.actions.filter((action) => action !== 'edit');

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon variant="default" size="input-sm" aria-label={t('content.moreActions')}>
            <IconDots size={18} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item component={Link} to={paths.onePlayer(card)}>
            {t('content.openInPlayer')}
          </Menu.Item>
          {card.hasEvaluation && card.actions.includes('edit') && (
            <Menu.Item component={Link} to={paths.evaluation(card)}>
              {t('evaluation.title')}
            </Menu.Item>
          )}
          {changes.map((change) => (
            <Menu.Item key={change} onClick={() => ask(change)}>
              {t(`content.statusChanges.${change}.action`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {asked && <Confirm id={card.id} change={asked} onClose={() => ask(undefined)} />}
    </>
  );
}

function Confirm({ id, change, onClose }: { id: number; change: Change; onClose: () => void }) {
  const { t } = useTranslation();
  const action = useAction(endpoints[change], () => {
    confirmDone(t(`content.statusChanges.${change}.done`));
    onClose();
  });
  return (
    <ConfirmDialog
      title={t(`content.statusChanges.${change}.title`)}
      text={t(`content.statusChanges.${change}.text`)}
      confirmLabel={t(`content.statusChanges.${change}.action`)}
      isHarmless={change === 'restore'}
      isPending={action.isPending}
      onConfirm={() => action.mutate({ id })}
      onClose={onClose}
    />
  );
}
