import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from 'react-router';
import { getCard, type Card } from '#contract/content.ts';
import { launchScorm } from '#contract/scorm.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Stage } from './stage/Stage.tsx';

/** A course in a window of its own. */
export default function ScormWindowPage() {
  const query = useQuery(queryOf(getCard, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(card) => <Launched card={card} />}
    </Loaded>
  );
}

function Launched({ card }: { card: Card }) {
  const navigate = useNavigate();
  // Launching twice would stop the first from saving, so nothing may make this stale.
  const query = useQuery({
    queryKey: [launchScorm.name, card.id],
    queryFn: () => call(launchScorm, { id: card.id }),
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  function close() {
    window.close();
    // A browser closes only a window that a link or a script has opened.
    void navigate(paths.card(card), { replace: true });
  }
  return (
    <Loaded query={query} isPage>
      {(launch) => (
        <Page title={card.title}>
          <Stage title={card.title} launch={launch} fillsWindow onClosed={close} />
        </Page>
      )}
    </Loaded>
  );
}
