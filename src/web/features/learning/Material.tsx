import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardContent } from '#contract/content.ts';
import { embedAttributes, embedUrl } from '#rules/embeds.ts';
import { Recording } from '#web/entities/card/Recording.tsx';
import { RichText } from '#web/entities/card/RichText.tsx';
import { FileLink } from '#web/entities/media/FileLink.tsx';
import { Loading } from '#web/ui/states.tsx';
import classes from '#web/entities/card/Recording.module.css';

const PdfPages = lazy(() => import('./PdfPages.tsx'));

interface Props {
  card: CardContent;
  /** Opening the link is the page's main action. */
  isUnopened?: boolean;
  onOpen?: () => void;
  playback?: Partial<ComponentProps<typeof Recording>>;
  belowPlayer?: ReactNode;
}

/** An article, a link, a file or a recording, with nothing about the reader's progress. */
export function Material({ card, isUnopened, onOpen, playback, belowPlayer }: Props) {
  const { cardType, url, file, title } = card;
  const isReady = file?.availability === 'ready';
  const isPlayed = ['video', 'audio', 'video_stream'].includes(cardType);
  return (
    <Stack gap="lg">
      {url && <Link url={url} title={title} isMain={isUnopened} onOpen={onOpen} />}
      {file && !(isPlayed && isReady) && <FileLink file={file} />}
      {isReady && (file.kind === 'video' || file.kind === 'audio') && (
        <Recording
          key={file.id}
          kind={file.kind}
          url={file.url}
          title={title}
          captions={card.captions}
          poster={card.cover?.url}
          {...playback}
        />
      )}
      {belowPlayer}
      {isReady && file.kind === 'image' && (
        <Box component="img" src={file.url} alt={title} maw="100%" />
      )}
      {isReady && file.kind === 'pdf' && (
        <Suspense fallback={<Loading />}>
          <PdfPages key={file.id} url={file.url} name={file.name} />
        </Suspense>
      )}
      <RichText html={card.body} language={card.language} />
    </Stack>
  );
}

function Link({
  url,
  title,
  isMain,
  onOpen,
}: {
  url: string;
  title: string;
  isMain?: boolean;
  onOpen?: () => void;
}) {
  const { t } = useTranslation();
  const player = embedUrl(url);
  return (
    <>
      {player && (
        // oxlint-disable-next-line react/iframe-missing-sandbox -- it is among the attributes
        <iframe
          {...embedAttributes}
          className={classes.video}
          style={{ border: 0 }}
          src={player}
          title={title}
        />
      )}
      <Group>
        <Button
          component="a"
          href={url}
          target="_blank"
          rel="noopener noreferrer"
          variant={isMain && !player ? 'filled' : 'default'}
          rightSection={<IconExternalLink size={16} aria-hidden />}
          onClick={onOpen}
        >
          {t('learning.openLink')}
        </Button>
        <Text size="sm" c="dimmed">
          {t('learning.opensOn', { host: new URL(url).host })}
        </Text>
      </Group>
    </>
  );
}
