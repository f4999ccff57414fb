import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router';
import { listHomePages } from '#contract/home-pages.ts';
import { HomeDesigner } from '#web/features/feed/designer/HomeDesigner.tsx';
import { HomePageList } from '#web/features/feed/designer/HomePageList.tsx';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded } from '#web/ui/states.tsx';
import { NotFoundPage } from '../pages/ProblemPages.tsx';
import { HomeWidgets } from './HomeWidgets.tsx';

export default function ConfigureHomePage() {
  const { layoutId } = useParams();
  // Not read again behind the editor's back: its version must be that of what the form shows.
  const query = useQuery({ ...queryOf(listHomePages, {}), refetchOnWindowFocus: false });
  return (
    <Loaded query={query} isPage>
      {({ items, builtIn }) => {
        if (!layoutId) return <HomePageList pages={items} />;
        const page = items.find(({ id }) => String(id) === layoutId);
        if (!page && layoutId !== 'new') return <NotFoundPage />;
        return <HomeDesigner key={layoutId} page={page} builtIn={builtIn} Preview={HomeWidgets} />;
      }}
    </Loaded>
  );
}
