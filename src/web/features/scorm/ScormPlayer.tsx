import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconExternalLink, IconInfoCircle, IconPlayerPlay } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Card } from '#contract/content.ts';
import {
  getScormCard,
  launchScorm,
  previewScorm,
  type ScormCard,
  type ScormLaunch,
} from '#contract/scorm.ts';
import { paths } from '#rules/paths.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { queryOf, refreshAll, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { scoreText, StatusBadge, statusOf, timeText } from './marks.tsx';
import { Stage } from './stage/Stage.tsx';

export default function ScormPlayer({ card, holdFinish }: PlayerProps) {
  const query = useQuery(queryOf(getScormCard, { id: card.id }));
  const [launch, play] = useState<ScormLaunch>();
  const [hasPlayed, setPlayed] = useState(false);
  useEffect(() => holdFinish?.(launch !== undefined), [holdFinish, launch]);
  function close() {
    play(undefined);
    setPlayed(true);
  }
  return (
    <Loaded query={query}>
      {(scorm) =>
        launch ? (
          <Stage
            title={card.title}
            launch={launch}
            startsFilling={scorm.launch !== 'inline'}
            onClosed={close}
          />
        ) : (
          <Overview card={card} scorm={scorm} takesFocus={hasPlayed} onLaunch={play} />
        )
      }
    </Loaded>
  );
}

interface Props {
  card: Card;
  scorm: ScormCard;
  /** The player has just closed, and taken the focus with it. */
  takesFocus: boolean;
  onLaunch: (launch: ScormLaunch) => void;
}

function Overview({ card, scorm, takesFocus, onLaunch }: Props) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { attempt, actions, previewFileId, rule } = scorm;
  const [isAsking, asking] = useDisclosure();
  const opensWindow = scorm.launch === 'window';
  const launch = useAction(launchScorm, (launched) =>
    opensWindow ? asking.close() : onLaunch(launched),
  );
  const preview = useAction(previewScorm, onLaunch);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) buttons.current?.querySelector<HTMLElement>('button, a')?.focus();
  }, [takesFocus]);
  useEffect(() => {
    if (!opensWindow) return undefined;
    const refresh = () => void refreshAll();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [opensWindow]);

  const main = actions.find((action) => action !== 'start_over');
  const variant = main === 'review' ? 'default' : undefined;
  const isOlder = attempt?.isOfOlderVersion && main === 'resume';

  return (
    <Stack gap="lg">
      <RichText html={card.body} />
      <Facts
        facts={[
          [t('scorm.toComplete'), t(`scorm.rules.${rule}.learner`)],
          [t('scorm.passMark'), scoreText(scorm.passMark)],
          [t('scorm.parts'), scorm.parts > 1 && formatNumber(scorm.parts)],
          [
            t('scorm.status'),
            attempt && <StatusBadge key="status" status={statusOf(attempt.outcome)} />,
          ],
          [t('scorm.score'), attempt && scoreText(attempt.outcome.score)],
          [t('scorm.time'), attempt && timeText(attempt.seconds)],
          [t('scorm.lastSaved'), attempt && main === 'resume' && dateTime(attempt.savedAt)],
        ]}
      />
      {isOlder && (
        <Alert color="blue" icon={<IconInfoCircle aria-hidden />}>
          {t('scorm.newerVersion')}
        </Alert>
      )}
      <Group ref={buttons} gap="sm">
        {main && opensWindow && (
          <Button
            component="a"
            href={paths.scormWindow(card)}
            target="_blank"
            variant={variant}
            rightSection={<IconExternalLink size={16} aria-label={t('scorm.newWindow')} />}
          >
            {t(`scorm.actions.${main}`)}
          </Button>
        )}
        {main && !opensWindow && (
          <Button
            variant={variant}
            loading={launch.isPending && !isAsking}
            leftSection={<IconPlayerPlay size={16} className="directional" aria-hidden />}
            onClick={() => launch.mutate({ id: card.id })}
          >
            {t(`scorm.actions.${main}`)}
          </Button>
        )}
        {actions.includes('start_over') && (
          <Button variant="default" onClick={asking.open}>
            {t(isOlder ? 'scorm.actions.startNewer' : 'scorm.actions.start_over')}
          </Button>
        )}
        {previewFileId !== null && (
          <Button
            variant="default"
            loading={preview.isPending}
            onClick={() => preview.mutate({ fileId: previewFileId })}
          >
            {t('scorm.preview')}
          </Button>
        )}
        {card.publishedAt && card.actions.includes('edit') && (
          <Button component={Link} to={paths.scormResults(card)} variant="default">
            {t('scorm.seeResults')}
          </Button>
        )}
      </Group>
      {main && main !== 'review' && (
        <Text size="sm" c="dimmed">
          {t('scorm.whoSees')}
        </Text>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t('scorm.startOverTitle')}
          text={t('scorm.startOverText')}
          confirmLabel={t('scorm.actions.start_over')}
          isPending={launch.isPending}
          onConfirm={() => launch.mutate({ id: card.id, startsOver: true })}
          onClose={asking.close}
        />
      )}
    </Stack>
  );
}
