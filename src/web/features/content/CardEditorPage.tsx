import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { getCard } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CardForm } from './CardForm.tsx';

export default function CardEditorPage() {
  const { t } = useTranslation();
  const { id } = useParams();
  if (id) return <EditCard id={id} />;
  return (
    <Page
      title={t('content.create')}
      back={{ to: paths.library, label: t('nav.library') }}
      isNarrow
    >
      <CardForm />
    </Page>
  );
}

function EditCard({ id }: { id: string }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getCard, { id }));
  return (
    <Loaded query={query} isPage>
      {(card) =>
        card.actions.includes('edit') ? (
          <Page
            title={t('content.editTitle')}
            back={{ to: paths.card(card), label: card.title }}
            isNarrow
          >
            <CardForm card={card} />
          </Page>
        ) : (
          <Navigate to={paths.card(card)} replace />
        )
      }
    </Loaded>
  );
}
