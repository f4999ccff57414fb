import { Card, Radio, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type CardDraft } from '#contract/authoring.ts';
import { listGroups } from '#contract/groups.ts';
import { audiences, publicTypes } from '#rules/cards.ts';
import { PeoplePicker } from '#web/entities/card/PeoplePicker.tsx';
import { call } from '#web/lib/api.ts';
import { useCanUse, useHasFeature } from '#web/lib/session.ts';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Section } from '#web/ui/Page.tsx';
import type { Draft } from './use-draft.ts';

export function AudiencePanel({ draft, names }: { draft: Draft; names: CardDraft['names'] }) {
  const { t } = useTranslation();
  const { fields, set, errorAt } = draft;
  const hasGroups = useCanUse()(listGroups);
  const mayBePublic = useHasFeature()('publicCards') && publicTypes.includes(fields.cardType);
  const [groups, setGroups] = useState(names.groups);
  const [people, setPeople] = useState(names.people);
  const offered = audiences.filter(
    (audience) => audience !== 'public' || mayBePublic || fields.audience === 'public',
  );

  return (
    <Card id="audience" style={{ overflow: 'visible', scrollMarginTop: 120 }}>
      <Section title={t('content.audience')}>
        <Radio.Group
          label={t('content.whoSees')}
          value={fields.audience}
          error={errorAt('audience')}
          onChange={(audience) => set({ audience })}
        >
          <Stack gap="xs" my={6}>
            {offered.map((audience) => (
              <Radio key={audience} value={audience} label={t(`content.audiences.${audience}`)} />
            ))}
          </Stack>
        </Radio.Group>
        {fields.audience === 'chosen' && (
          <>
            {hasGroups && (
              <MultiPicker
                name={listGroups.name}
                label={t('nav.groups')}
                placeholder={t('groups.search')}
                error={errorAt('groupIds')}
                search={(q) => call(listGroups, { q })}
                detail={({ membersCount }) => t('settings.groupSize', { count: membersCount })}
                chosen={groups}
                onChange={(chosen) => {
                  setGroups(chosen);
                  set({ groupIds: chosen.map(({ id }) => id) });
                }}
              />
            )}
            <PeoplePicker
              label={t('nav.people')}
              error={errorAt('personIds') ?? (!hasGroups && errorAt('groupIds'))}
              chosen={people}
              onChange={(chosen) => {
                setPeople(chosen);
                set({ personIds: chosen.map(({ id }) => id), groupIds: fields.groupIds });
              }}
            />
          </>
        )}
        <TextInput
          type="date"
          label={t('content.archiveOn')}
          description={t('content.archiveOnText')}
          value={fields.archiveOn ?? ''}
          error={errorAt('archiveOn')}
          onChange={(event) => set({ archiveOn: event.currentTarget.value || null })}
        />
      </Section>
    </Card>
  );
}
