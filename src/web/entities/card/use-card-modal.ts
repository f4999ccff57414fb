import { useLocation, useNavigate, useSearchParams } from 'react-router';

const opened = 'card opened';

/** The card that fills the screen over the present page. It is in the address, so Back closes it. */
export function useCardModal() {
  const [params, setParams] = useSearchParams();
  const navigate = useNavigate();
  const wasOpenedHere = useLocation().state === opened;
  const others = [...params].filter(([name]) => name !== 'card');
  return {
    slug: params.get('card'),
    open: ({ slug }: { slug: string }) =>
      setParams([...others, ['card', slug]], { state: opened, preventScrollReset: true }),
    close: () => {
      if (wasOpenedHere) void navigate(-1);
      else setParams(others, { replace: true, preventScrollReset: true });
    },
  };
}
