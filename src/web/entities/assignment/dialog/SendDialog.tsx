import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { assignCard, outcomes, previewAssignment } from '#contract/assignments.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { previewShare, shareCard, shareOutcomes } from '#contract/sharing.ts';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { WideDialog } from '#web/ui/Dialog.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { Compose } from './Compose.tsx';
import {
  fieldOf,
  newDraft,
  toAssignment,
  toShare,
  type Action,
  type Draft,
  type SentCard,
} from './draft.ts';
import { Review } from './Review.tsx';
import { Sending } from './Sending.tsx';
import { AssignmentSummary, ShareSummary } from './Summary.tsx';
import { usePriorityChoice } from './Terms.tsx';

interface Props {
  action: Action;
  card: SentCard;
  /** Chosen from the start. */
  people?: Pickable<number>[];
  onClose: () => void;
}

type FlowProps = Pick<Props, 'card' | 'onClose'> & { initialValues: Draft };

/** Assigns or shares a card: choose, review, send. */
export function SendDialog({ action, people = [], ...props }: Props) {
  const { today } = useDates();
  const Flow = action === 'assign' ? Assigning : Sharing;
  return (
    <Flow
      {...props}
      initialValues={newDraft({ people, priority: 'mandatory', startDate: today() })}
    />
  );
}

function Frame(props: {
  title: string;
  isWide: boolean;
  onClose: () => void;
  children: ReactNode;
}) {
  const { isWide, ...dialog } = props;
  return <WideDialog size={isWide ? 1120 : 'lg'} closeOnClickOutside={false} {...dialog} />;
}

function Assigning({ card, initialValues, onClose }: FlowProps) {
  const { t } = useTranslation();
  const { today } = useDates();
  const [preview, setPreview] = useState<OutputOf<typeof previewAssignment>>();
  const [sendingId, setSendingId] = useState<number>();
  const choosePriority = usePriorityChoice();
  const settled = (values: Draft): Draft => ({
    ...values,
    priority: choosePriority(values).priority,
  });
  const form = useApiForm(previewAssignment, {
    initialValues,
    fieldOf,
    toInput: (values) => toAssignment(card, settled(values)),
    onSuccess: setPreview,
  });
  const send = useAction(assignCard, ({ id, isSending, ...reach }) => {
    if (isSending) return setSendingId(id);
    const count = reach.assigned + reach.alreadyAssigned + reach.alreadyCompleted;
    confirmDone(count > 0 ? t('assignments.done', { count }) : t('assigning.setUp'));
    return onClose();
  });
  const draft = settled(form.fields.values);
  const request = toAssignment(card, draft);
  const isLater = draft.recurs && draft.startDate > today();

  return (
    <Frame
      title={t('assignments.assignTitle', { title: card.title })}
      isWide={!preview}
      onClose={onClose}
    >
      {sendingId ? (
        <Sending id={sendingId} onClose={onClose} />
      ) : preview ? (
        <Review
          outcomes={outcomes.map((outcome) => ({
            outcome,
            count: preview[outcome],
            text: t(`assignments.reach.${outcome}`, { count: preview[outcome] }),
          }))}
          findNames={(input) => call(previewAssignment, { ...request, ...input })}
          mailText={t(isLater ? 'assigning.mailsLater' : 'assigning.mails', {
            count: preview.mails,
          })}
          confirmLabel={t('assignments.assign')}
          isPending={send.isPending}
          onBack={() => setPreview(undefined)}
          onConfirm={() => send.mutate(request)}
        >
          <AssignmentSummary card={card} draft={draft} />
        </Review>
      ) : (
        <Compose action="assign" card={card} form={form} onClose={onClose} />
      )}
    </Frame>
  );
}

function Sharing({ card, initialValues, onClose }: FlowProps) {
  const { t } = useTranslation();
  const [preview, setPreview] = useState<OutputOf<typeof previewShare>>();
  const form = useApiForm(previewShare, {
    initialValues,
    toInput: (values) => toShare(card, values),
    onSuccess: setPreview,
  });
  const send = useAction(shareCard, ({ shared, people }) => {
    if (shared > 0) confirmDone(t('sharing.done', { count: shared }));
    if (people > 0) confirmDone(t('assigning.share.done', { count: people }));
    if (shared + people === 0) confirmDone(t('assigning.share.nothingNew'));
    onClose();
  });
  const request = toShare(card, form.fields.values);

  return (
    <Frame title={t('sharing.title', { title: card.title })} isWide={!preview} onClose={onClose}>
      {preview ? (
        <Review
          outcomes={shareOutcomes.map((outcome) => ({
            outcome,
            count: preview[outcome],
            text: t(`assigning.share.reach.${outcome}`, { count: preview[outcome] }),
          }))}
          findNames={(input) => call(previewShare, { ...request, ...input })}
          mailText={t('assigning.share.mails', { count: preview.mails })}
          confirmLabel={t('sharing.share')}
          isPending={send.isPending}
          onBack={() => setPreview(undefined)}
          onConfirm={() => send.mutate(request)}
        >
          <ShareSummary draft={form.fields.values} />
        </Review>
      ) : (
        <Compose action="share" card={card} form={form} onClose={onClose} />
      )}
    </Frame>
  );
}
