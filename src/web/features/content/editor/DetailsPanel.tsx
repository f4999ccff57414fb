import { Autocomplete, Card, NativeSelect, NumberInput, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { CardDraft } from '#contract/authoring.ts';
import { listCardFilters } from '#contract/learning.ts';
import { contentLanguages } from '#rules/cards.ts';
import { PictureField } from '#web/entities/media/PictureField.tsx';
import { languageOptions } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { TaughtSkills } from './TaughtSkills.tsx';
import type { Draft } from './use-draft.ts';

const asHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function DetailsPanel({ draft, names }: { draft: Draft; names: CardDraft['names'] }) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = draft;
  const providers = useQuery(queryOf(listCardFilters, {})).data?.providers;
  const [skills, setSkills] = useState(() =>
    fields.skills.map((skill) => ({
      ...skill,
      name: names.skills.find(({ id }) => id === skill.id)?.name ?? '',
    })),
  );

  return (
    <Card id="details" style={{ overflow: 'visible', scrollMarginTop: 120 }}>
      <Section title={t('content.details')}>
        <Textarea
          label={t('content.summary')}
          description={t('content.summaryText')}
          autosize
          minRows={2}
          dir="auto"
          value={fields.summary}
          error={errorAt('summary')}
          onChange={(event) => set({ summary: event.currentTarget.value })}
        />
        <NumberInput
          label={t('content.duration')}
          description={t('content.durationText')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          styles={{ wrapper: { maxWidth: 140 } }}
          value={fields.durationMinutes ?? ''}
          error={errorAt('durationMinutes')}
          onChange={(minutes) => set({ durationMinutes: Number(minutes) || null })}
        />
        {!card.course && (
          <>
            <PictureField
              label={t('content.cover')}
              value={fields.cover}
              onChange={(cover) => set({ cover })}
            />
            <TaughtSkills
              skills={skills}
              described={{
                subject: { type: 'card', id: card.id },
                title: fields.title,
                text: `<p>${asHtml(fields.summary)}</p>${fields.body}`,
              }}
              error={errorAt('skills')}
              onChange={(chosen) => {
                setSkills(chosen);
                set({ skills: chosen });
              }}
            />
            <NativeSelect
              label={t('content.language')}
              data={[
                { value: '', label: t('content.noLanguage') },
                ...languageOptions(contentLanguages),
              ]}
              value={fields.language ?? ''}
              onChange={(event) => set({ language: event.currentTarget.value || null })}
            />
            <Autocomplete
              label={t('content.provider')}
              description={t('content.providerText')}
              dir="auto"
              data={providers}
              limit={8}
              value={fields.provider}
              error={errorAt('provider')}
              onChange={(provider) => set({ provider })}
            />
          </>
        )}
      </Section>
    </Card>
  );
}
