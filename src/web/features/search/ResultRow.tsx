import { Box, Center, Group, Text, ThemeIcon } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { SearchResult } from '#contract/search.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { CoverPicture } from '#web/entities/media/CoverPicture.tsx';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { Highlighted } from '#web/entities/search/Highlighted.tsx';
import { ResultIcon, resultIcons } from '#web/entities/search/Suggestion.tsx';

const pictureSize = 48;

function Picture({ result }: { result: SearchResult }) {
  if (result.card) return <CardCover card={{ id: result.id, ...result.card }} size="small" />;
  if (result.type === 'channel' || result.type === 'group')
    return (
      <CoverPicture
        picture={result.cover ?? null}
        seed={result.id}
        icon={resultIcons[result.type]}
        size="small"
      />
    );
  if (result.type === 'person')
    return <PersonAvatar name={result.title} pictureUrl={result.pictureUrl} size={pictureSize} />;
  return (
    <ThemeIcon variant="light" size={pictureSize} radius="md">
      <ResultIcon result={result} size={22} />
    </ThemeIcon>
  );
}

export function ResultRow({ result }: { result: SearchResult }) {
  const { t } = useTranslation();
  const { type, title, titleHighlights, text, textHighlights, path, card } = result;
  const kind = card ? typeAndDuration(card) : t(`search.kinds.${type}`);
  return (
    <Group component="article" pos="relative" px="md" py="sm" wrap="nowrap" align="flex-start">
      <Center flex="none" mt={4}>
        <Picture result={result} />
      </Center>
      <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Text fw={650} lh={1.35} dir="auto">
          <Link to={path} className="stretched">
            <Highlighted text={title} highlights={titleHighlights} />
          </Link>
        </Text>
        <Text size="xs" c="dimmed">
          {card?.provider ? t('search.fromProvider', { kind, provider: card.provider }) : kind}
        </Text>
        {text && (
          <Text size="sm" c="dimmed" mt={2} dir="auto">
            <Highlighted text={text} highlights={textHighlights} />
          </Text>
        )}
      </Box>
    </Group>
  );
}
