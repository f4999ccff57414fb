import { ActionIcon, Box, Button, Card, Group, Stack, Title } from '@mantine/core';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { IconListCheck, IconMaximize, IconMinimize, IconX } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation, useParams, useSearchParams } from 'react-router';
import type { Card as CardData } from '#contract/content.ts';
import type { Plan } from '#contract/outlines.ts';
import { paths } from '#rules/paths.ts';
import { OutlineList } from '#web/features/outlines/OutlineList.tsx';
import { OutlineProgress } from '#web/features/outlines/OutlineProgress.tsx';
import { stepsIn, usePlan } from '#web/features/outlines/plan.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { useHeadingFocus, useTitle } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { useCard } from '../cards/use-card.ts';
import { PlayerEnd } from './PlayerEnd.tsx';
import { PlayerStep } from './PlayerStep.tsx';
import classes from './Player.module.css';

export default function PlayerPage() {
  return (
    <Loaded query={useCard(useParams().id ?? '')} isPage>
      {(card) => <Planned card={card} />}
    </Loaded>
  );
}

function Planned({ card }: { card: CardData }) {
  return (
    <Loaded query={usePlan(card.id)} isPage>
      {(plan) => <Player card={card} plan={plan} />}
    </Loaded>
  );
}

/** Scrolls the outline alone, where `scrollIntoView` would move the page too. */
function showCurrent(side: HTMLElement | null) {
  const row = side?.querySelector<HTMLElement>('[aria-current]');
  if (!side || !row) return;
  const top = row.offsetTop - side.scrollTop;
  if (top < 0 || top + row.offsetHeight > side.clientHeight)
    side.scrollTo({ top: row.offsetTop - side.clientHeight / 2 });
}

/** The step is in the query and not the path, so the outline and the focus mode stay as they are between steps. */
function Player({ card, plan }: { card: CardData; plan: Plan }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { cardId } = useParams();
  const [params] = useSearchParams();
  const [isFocused, focus] = useDisclosure();
  const [isListing, listing] = useDisclosure();
  const heading = useHeadingFocus();
  useTitle(card.title);
  useHotkeys([['Escape', () => !document.querySelector('[role=dialog]') && focus.close()]]);

  const steps = stepsIn(plan);
  const wanted = params.get('step') ?? cardId;
  const step = steps.find(({ item }) => String(item.card.id) === wanted);
  const linkTo = (to: number | 'end') =>
    cardId ? paths.player(card, to) : `${pathname}?step=${to}`;
  const side = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wanted && !isFocused) showCurrent(side.current);
  }, [wanted, isFocused]);

  if (!step && wanted !== 'end') {
    const isReview = plan.root.state === 'completed' || !plan.mayTake;
    const first = isReview ? steps.find(({ lock }) => !lock)?.item.card.id : undefined;
    return <Navigate to={linkTo(plan.resumeId ?? first ?? 'end')} replace />;
  }

  const outline = (
    <nav aria-label={t('outlines.outline')}>
      <OutlineList plan={plan} current={step} linkTo={linkTo} onChoose={listing.close} />
    </nav>
  );
  const FocusPicture = isFocused ? IconMinimize : IconMaximize;
  return (
    <Stack gap="lg" className={classes.player} data-player data-focus-mode={isFocused || undefined}>
      <Group gap="md">
        <Group gap="sm" wrap="nowrap" flex="999 1 18rem" miw={0}>
          <ActionIcon
            component={Link}
            to={paths.card(card)}
            variant="default"
            size="input-sm"
            aria-label={t('outlines.player.close')}
          >
            <IconX size={18} aria-hidden />
          </ActionIcon>
          <Title ref={heading} tabIndex={-1} size="h2" miw={0} dir="auto">
            {card.title}
          </Title>
        </Group>
        <Box flex="1 1 15rem">
          <OutlineProgress outline={plan.root} />
        </Box>
        <Group gap="xs">
          <Button
            variant="default"
            hiddenFrom={isFocused ? undefined : 'lg'}
            leftSection={<IconListCheck size={16} aria-hidden />}
            onClick={listing.open}
          >
            {t('outlines.outline')}
          </Button>
          <Button
            variant="default"
            aria-pressed={isFocused}
            leftSection={<FocusPicture size={16} aria-hidden />}
            onClick={focus.toggle}
          >
            {t('outlines.player.focus')}
          </Button>
        </Group>
      </Group>

      <Group gap="lg" align="flex-start" wrap="nowrap">
        {!isFocused && (
          <Card ref={side} padding="xs" visibleFrom="lg" className={classes.outline}>
            {outline}
          </Card>
        )}
        <Box flex={1} miw={0}>
          {step ? (
            <PlayerStep key={step.item.card.id} {...{ plan, steps, step, linkTo }} />
          ) : (
            <PlayerEnd card={card} plan={plan} linkTo={linkTo} />
          )}
        </Box>
      </Group>
      {isListing && (
        <SidePanel title={t('outlines.outline')} position="left" size="sm" onClose={listing.close}>
          {outline}
        </SidePanel>
      )}
    </Stack>
  );
}
