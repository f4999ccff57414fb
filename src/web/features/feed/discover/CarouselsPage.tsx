import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listChannels } from '#contract/channels.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { getCarousels, saveCarousels } from '#contract/feed.ts';
import { listCardFilters } from '#contract/learning.ts';
import { listSkills } from '#contract/skills.ts';
import { cardTypes } from '#rules/cards.ts';
import { carouselKinds, feedLimits } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { searchCards } from '#web/entities/card/search-cards.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { AddMenu } from '#web/ui/AddMenu.tsx';
import { Form } from '#web/ui/Form.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { Page } from '#web/ui/Page.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { ArrangedList, withKeys } from '../ArrangedList.tsx';

type Stored = OutputOf<typeof getCarousels>;
type Row = Stored['items'][number];

export default function CarouselsPage() {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getCarousels, {}));
  return (
    <Page
      isNarrow
      title={t('nav.carousels')}
      description={t('carousels.text')}
      actions={
        <Button component={Link} to={paths.discover} variant="default">
          {t('carousels.see')}
        </Button>
      }
    >
      <Loaded query={query}>{(stored) => <Editor key={stored.version} {...stored} />}</Loaded>
    </Page>
  );
}

function Editor({ items, version }: Stored) {
  const { t } = useTranslation();
  const form = useApiForm(saveCarousels, {
    initialValues: { items: withKeys(items) },
    toInput: (values) => ({
      version,
      items: values.items.map((row) => ({ ...row, ids: row.chosen.map(({ id }) => id) })),
    }),
    fieldOf: (path) => path,
    onSuccess: () => confirmDone(t('common.saved')),
  });
  const { values, errors, setFieldValue, isDirty } = form.fields;
  return (
    <Form
      form={form}
      actions={
        <Group justify="space-between">
          <AddMenu
            label={t('carousels.add')}
            isFull={values.items.length >= feedLimits.carousels}
            options={carouselKinds}
            nameOf={(kind) => t(`carousels.kinds.${kind}`)}
            onAdd={(kind) =>
              setFieldValue('items', [
                ...values.items,
                ...withKeys([{ kind, title: '', value: '', ids: [], chosen: [] }]),
              ])
            }
          />
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      }
    >
      <ArrangedList
        items={values.items}
        nameOf={({ title, kind }) => title || t(`carousels.kinds.${kind}`)}
        onChange={(rows) => setFieldValue('items', rows)}
      >
        {(row, index) => (
          <>
            <TextInput
              size="xs"
              dir="auto"
              label={t(row.kind === 'picked' ? 'carousels.title' : 'carousels.ownTitle')}
              {...form.fields.getInputProps(`items.${index}.title`)}
            />
            <Subject
              row={row}
              path={`items.${index}`}
              error={errors[`items.${index}.ids`] ?? errors[`items.${index}.value`]}
              onChange={(change) => setFieldValue(`items.${index}`, { ...row, ...change })}
            />
          </>
        )}
      </ArrangedList>
      <UnsavedChanges isDirty={isDirty()} />
    </Form>
  );
}

const searches = {
  skill: (q: string) => call(listSkills, { q }),
  channel: (q: string) => call(listChannels, { q, filter: 'all' }),
  picked: searchCards,
};

interface SubjectProps {
  row: Row;
  path: string;
  error: ReactNode;
  onChange: (change: Partial<Row>) => void;
}

/** What a carousel is about, for the kinds that need saying. */
function Subject({ row: { kind, value, chosen }, path, error, onChange }: SubjectProps) {
  const { t } = useTranslation();
  const filters = useQuery({ ...queryOf(listCardFilters, {}), enabled: kind === 'provider' });
  if (kind === 'provider' || kind === 'cardType') {
    const options =
      kind === 'provider'
        ? [...new Set([...(filters.data?.providers ?? []), value])].filter(Boolean)
        : cardTypes.map((type) => ({ value: type, label: t(`content.types.${type}`) }));
    return (
      <NativeSelect
        size="xs"
        label={t(`carousels.subjects.${kind}`)}
        data={[{ value: '', label: t('carousels.choose') }, ...options]}
        data-path={`${path}.value`}
        value={value}
        error={error}
        onChange={(event) => onChange({ value: event.currentTarget.value })}
      />
    );
  }
  if (kind !== 'skill' && kind !== 'channel' && kind !== 'picked') return null;
  return (
    <div data-path={`${path}.ids`}>
      <MultiPicker<Pickable<number>>
        name={`carousel ${kind}`}
        label={t(`carousels.subjects.${kind}`)}
        placeholder={t('carousels.search')}
        search={searches[kind]}
        detail={() => null}
        error={error}
        chosen={chosen.map(({ id, name }) => ({ id, name: name || t('carousels.hidden') }))}
        onChange={(all) =>
          onChange({ chosen: all.slice(kind === 'picked' ? -feedLimits.cardsInCarousel : -1) })
        }
      />
    </div>
  );
}
