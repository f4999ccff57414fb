import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { getTranscript } from '#contract/records.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { RecordByHandDialog } from './RecordByHandDialog.tsx';
import { Transcript } from './Transcript.tsx';

/** Someone else's transcript, for their manager or, under `/admin`, for whoever keeps the records. */
export default function TranscriptPage() {
  const { t } = useTranslation();
  const personId = Number(useParams().personId);
  const query = useQuery(queryOf(getTranscript, { personId }));
  const [isRecording, setRecording] = useState(false);
  const back = useLocation().pathname.startsWith(paths.records)
    ? { to: paths.records, label: t('nav.records') }
    : { to: paths.teamTranscripts, label: t('records.transcripts') };

  return (
    <Loaded query={query} isPage>
      {({ person, actions }) => (
        <Page
          title={t('records.transcriptOf', { name: person.name })}
          description={person.jobTitle}
          back={back}
          actions={
            actions.includes('record') && (
              <Button onClick={() => setRecording(true)}>{t('records.byHand.action')}</Button>
            )
          }
        >
          <Transcript personId={personId} />
          {isRecording && (
            <RecordByHandDialog person={person} onClose={() => setRecording(false)} />
          )}
        </Page>
      )}
    </Loaded>
  );
}
