import { Button } from '@mantine/core';
import { IconStar, IconStarFilled } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getFeatured, setFeatured } from '#contract/feed.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';

export function FeatureButton({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { isFeatured } = useQuery(queryOf(getFeatured, { cardId })).data ?? {};
  const change = useAction(setFeatured, (_, input) =>
    confirmDone(t(input.isFeatured ? 'feed.feature.on' : 'feed.feature.off')),
  );
  const Picture = isFeatured ? IconStarFilled : IconStar;
  return (
    <Button
      variant="default"
      leftSection={<Picture size={16} aria-hidden />}
      onClick={() => change.mutate({ cardId, isFeatured: !isFeatured })}
    >
      {t(isFeatured ? 'feed.feature.stop' : 'feed.feature.start')}
    </Button>
  );
}
