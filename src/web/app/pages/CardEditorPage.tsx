import { useQuery } from '@tanstack/react-query';
import { Navigate, useParams } from 'react-router';
import { getCardDraft } from '#contract/authoring.ts';
import { paths } from '#rules/paths.ts';
import { CardEditor } from '#web/features/content/editor/CardEditor.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { kinds } from '../cards/kinds.ts';
import { termsPanels } from '../cards/terms.ts';

export default function CardEditorPage() {
  // Read once for each visit: from then on, the editor has the latest.
  const query = useQuery({
    ...queryOf(getCardDraft, { id: useParams().id ?? '' }),
    gcTime: 0,
    staleTime: 'static',
  });
  return (
    <Loaded query={query} isPage>
      {(draft) =>
        draft.card.actions.includes('edit') ? (
          <CardEditor
            initial={draft}
            PartEditor={kinds[draft.card.cardType].Editor}
            termsPanels={termsPanels}
          />
        ) : (
          <Navigate to={paths.card(draft.card)} replace />
        )
      }
    </Loaded>
  );
}
