import { ActionIcon, Alert, Button, Text } from '@mantine/core';
import { useDisclosure, useWindowEvent } from '@mantine/hooks';
import { IconListCheck, IconMaximize, IconMinimize } from '@tabler/icons-react';
import { useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Move, PlayerView } from '#contract/scorm-messages.ts';
import type { ScormLaunch } from '#contract/scorm.ts';
import { noMark } from '#rules/scorm/results.ts';
import { problemText } from '#web/lib/problem-text.ts';
import { refreshAll, showFailure } from '#web/lib/queries.ts';
import { statusOf } from '../marks.tsx';
import { Contents } from './Contents.tsx';
import { SavingStatus } from './SavingStatus.tsx';
import { Steps } from './Steps.tsx';
import { useFilling } from './use-filling.ts';
import { usePlayer } from './use-player.ts';
import classes from './stage.module.css';

/** A course may do all that a page can, except take the application's own page away. */
const sandbox = [
  'scripts same-origin forms modals downloads popups popups-to-escape-sandbox',
  'pointer-lock presentation orientation-lock',
].flatMap((line) => line.split(' ').map((name) => `allow-${name}`));

const noView = {
  current: null,
  outcome: noMark,
  items: [],
  mayConfirm: false,
  hasEnded: false,
  isSilent: true,
};

/** Time for the save that the frame sends as it goes. */
const lastSaveMs = 1500;

interface Props {
  title: string;
  launch: ScormLaunch;
  startsFilling?: boolean;
  /** It has the window to itself. */
  fillsWindow?: boolean;
  onClosed: () => void;
}

/** A course that is being played, with the controls around it. */
export function Stage({
  title,
  launch,
  startsFilling = false,
  fillsWindow = false,
  onClosed,
}: Props) {
  const { t } = useTranslation();
  const { element, isFilling, toggle } = useFilling(
    startsFilling ? 'screen' : fillsWindow || window.innerWidth < 600 ? 'window' : 'none',
  );
  const { frame, view, saving, send, close, isClosing, silentOrigin } = usePlayer(launch, {
    onRefused: () => showFailure(t('scorm.stage.refused')),
    onClosed({ state }) {
      if (state === 'retrying' || state === 'saving') showFailure(t('scorm.stage.keptHere'));
      void refreshAll();
      onClosed();
    },
  });
  const hasContents = launch.course.items.filter((item) => item.launch).length > 1;
  const [isListing, listing] = useDisclosure(window.innerWidth >= 1200 && isFilling);
  const contentsId = useId();

  useWindowEvent('beforeunload', (event) => {
    if (saving.state === 'retrying') event.preventDefault();
  });
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'nearest' });
    return () => void setTimeout(() => void refreshAll(), lastSaveMs);
  }, [element]);
  useEffect(() => {
    if (saving.isEarned) void refreshAll();
  }, [saving.isEarned]);

  function move(to: Move) {
    if ((element.current?.clientWidth ?? 0) < 900) listing.close();
    send({ type: 'move', move: to });
  }
  const isDone = saving.isEarned || statusOf(view?.outcome ?? noMark) === 'completed';
  const isOver = launch.mode === 'normal' && (isDone || (view?.hasEnded && !hasContents));
  const showsContents = hasContents && (isListing || view?.current === null);
  // Many courses measure their frame once, so the controls take their room before it loads.
  const waiting = hasContents ? 'closed' : 'hidden';
  const shown: PlayerView = view ?? { ...noView, previous: waiting, continue: waiting };

  return (
    <section
      ref={element}
      className={classes.stage}
      data-player
      data-wide
      data-filling={isFilling || undefined}
      aria-label={t('scorm.stage.label', { title })}
      tabIndex={-1}
    >
      <div className={classes.bar}>
        {hasContents && (
          <Button
            variant={isListing ? 'light' : 'subtle'}
            size="xs"
            leftSection={<IconListCheck size={18} aria-hidden />}
            aria-expanded={showsContents}
            aria-controls={showsContents ? contentsId : undefined}
            onClick={listing.toggle}
          >
            {t('scorm.stage.contents')}
          </Button>
        )}
        {isFilling && (
          <Text fw={650} truncate dir="auto" visibleFrom="sm">
            {title}
          </Text>
        )}
        <SavingStatus mode={launch.mode} saving={saving} view={view} />
        {!fillsWindow && (
          <ActionIcon
            variant="subtle"
            size="lg"
            aria-label={t(isFilling ? 'scorm.stage.leaveFullScreen' : 'scorm.stage.fullScreen')}
            onClick={toggle}
          >
            {isFilling ? (
              <IconMinimize size={18} aria-hidden />
            ) : (
              <IconMaximize size={18} aria-hidden />
            )}
          </ActionIcon>
        )}
        <Button
          variant={isOver ? 'filled' : 'default'}
          size="xs"
          loading={isClosing}
          onClick={close}
        >
          {t(
            launch.mode !== 'normal'
              ? 'common.close'
              : isDone
                ? 'scorm.stage.finish'
                : 'scorm.stage.saveAndClose',
          )}
        </Button>
      </div>
      {saving.problem && (
        <Alert color="red" radius={0} py="xs" flex="none">
          {problemText(saving.problem, t('scorm.stage.stopped'))}
        </Alert>
      )}
      <div className={classes.body}>
        {showsContents && (
          <Contents
            id={contentsId}
            items={launch.course.items}
            view={shown}
            onChoose={(index) => move({ to: 'choice', index })}
          />
        )}
        <div className={classes.screen}>
          <iframe
            ref={frame}
            src={launch.playerUrl}
            title={title}
            sandbox={sandbox.join(' ')}
            allow="autoplay; fullscreen; unload"
            inert={saving.state === 'stopped'}
          />
          {shown.current === null && <Cover view={view} silentOrigin={silentOrigin} />}
        </div>
      </div>
      <Steps
        view={shown}
        titleOf={(index) => launch.course.items[index]?.title}
        onMove={move}
        onConfirm={() => send({ type: 'confirm' })}
      />
    </section>
  );
}

/** Stands in for a course that has no part open. */
function Cover({ view, silentOrigin }: { view?: PlayerView; silentOrigin?: string }) {
  const { t } = useTranslation();
  const hasChoice = view?.items.some(({ mayChoose }) => mayChoose);
  const waiting = silentOrigin
    ? t('scorm.stage.unreachable', { origin: silentOrigin })
    : t('common.loading');
  return (
    <Text component="output" className={classes.cover} c="dimmed">
      {view ? t(hasChoice ? 'scorm.stage.choose' : 'scorm.stage.nothingOpen') : waiting}
    </Text>
  );
}
