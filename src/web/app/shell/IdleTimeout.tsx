import { Button, Group, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reportActivity } from '#contract/identity.ts';
import { limits } from '#rules/limits.ts';
import { activityEvent } from '#web/lib/activity.ts';
import { call } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { leave } from '#web/lib/sign-out.ts';
import { Dialog } from '#web/ui/Dialog.tsx';

const minuteMs = 60_000;
const checkMs = 5000;
const throttleMs = 1000;
const warningMs = limits.idleWarningMinutes * minuteMs;
const signs = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'touchstart', activityEvent];

/** In local storage, so that work in one tab keeps them all signed in. */
const activityKey = 'lastActivityAt';
const markActive = () => localStorage.setItem(activityKey, String(Date.now()));
const lastActive = () => Number(localStorage.getItem(activityKey));

export function IdleTimeout({ minutes }: { minutes: number }) {
  const { t } = useTranslation();
  const [minutesLeft, setMinutesLeft] = useState<number>();

  useEffect(() => {
    const msLeft = () => lastActive() + minutes * minuteMs - Date.now();
    let reportedAt = Date.now();
    markActive();

    // Once the warning is due only its button counts, so that it is seen, and so that waking a computer is too late.
    function notice() {
      if (Date.now() - lastActive() >= throttleMs && msLeft() > warningMs) markActive();
    }

    const timer = setInterval(() => {
      const left = msLeft();
      setMinutesLeft(left > warningMs ? undefined : Math.max(1, Math.ceil(left / minuteMs)));
      if (left <= 0) {
        clearInterval(timer);
        void leave('idle');
      } else if (lastActive() > reportedAt && Date.now() - reportedAt >= minuteMs / 2) {
        // The server keeps its own count, and would not otherwise hear of reading or typing.
        reportedAt = Date.now();
        call(reportActivity, {}).catch(() => {});
      }
    }, checkMs);

    const listening = new AbortController();
    for (const sign of signs)
      window.addEventListener(sign, notice, {
        capture: true,
        passive: true,
        signal: listening.signal,
      });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [minutes]);

  function stay() {
    markActive();
    setMinutesLeft(undefined);
    call(reportActivity, {}).catch(reportFailure);
  }

  if (minutesLeft === undefined) return null;
  return (
    <Dialog centered zIndex={900} title={t('shell.idleTitle')} onClose={stay}>
      <Text size="sm" role="alert">
        {t('shell.idleText', { count: minutesLeft })}
      </Text>
      <Group justify="flex-end" mt="lg">
        <Button variant="default" onClick={() => void leave('explicit').catch(reportFailure)}>
          {t('identity.signOut')}
        </Button>
        <Button data-autofocus onClick={stay}>
          {t('shell.staySignedIn')}
        </Button>
      </Group>
    </Dialog>
  );
}
