import { Button } from '@mantine/core';
import { IconBroadcastOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { paths } from '#rules/paths.ts';
import { byline } from '#web/entities/card/wording.ts';
import { problemOf } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { Page } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { CardPlayer } from '../cards/CardPlayer.tsx';
import { useCard } from '../cards/use-card.ts';

/** A stream with the whole width for its video and chat. Once past, it is a card like any other. */
export default function StreamPage() {
  const { t } = useTranslation();
  const { data: card, error, refetch } = useCard(useParams().id ?? '');
  const back = { to: paths.streams, label: t('live.list.title') };
  const isRefused = (problemOf(error)?.status ?? 500) < 500;

  if (error && (isRefused || !card))
    return (
      <Page title={t('live.unavailable')} back={back} isNarrow>
        <Empty
          icon={IconBroadcastOff}
          title={errorText(error)}
          action={
            !isRefused && (
              <Button variant="default" onClick={() => void refetch()}>
                {t('common.tryAgain')}
              </Button>
            )
          }
        />
      </Page>
    );
  if (!card) return <Loading withHeading />;
  if (!card.videoStream || card.videoStream.status === 'past')
    return <Navigate to={paths.card(card)} replace />;

  return (
    <Page
      title={card.title}
      description={byline(card)}
      back={back}
      actions={
        <Button component={Link} to={paths.card(card)} variant="default">
          {t('live.details')}
        </Button>
      }
    >
      <CardPlayer card={card} />
    </Page>
  );
}
