import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { withParams } from '#web/lib/search-params.ts';

const opened = 'card opened';

/** The card that fills the screen over the present page. It is in the address, so Back closes it. */
export function useCardModal() {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const wasOpenedHere = useLocation().state === opened;
  return {
    slug: params.get('card'),
    open: ({ slug }: { slug: string }) =>
      setParams(withParams(params, { card: slug }), { state: opened, preventScrollReset: true }),
    close: () => {
      if (wasOpenedHere) void navigate(-1);
      else
        setParams(withParams(params, { card: undefined }), {
          replace: true,
          preventScrollReset: true,
        });
    },
  };
}
