import { Button, Card, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listChannelCards } from '#contract/channel-content.ts';
import {
  getChannelLayout,
  saveChannelLayout,
  sectionSources,
  sectionViews,
} from '#contract/channel-layout.ts';
import type { Channel } from '#contract/channels.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { cardTypes } from '#rules/cards.ts';
import { channelLimits } from '#rules/channels.ts';
import { asPickable } from '#web/entities/card/search-cards.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { RowHead } from '#web/ui/RowHead.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { SortableList } from '#web/ui/SortableList.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { sectionTitle } from '../wording.ts';
import { draftId } from './draft-id.ts';
import { useEditedVersion } from './use-edited-version.ts';

type Layout = OutputOf<typeof getChannelLayout>;
type Tab = Layout['tabs'][number] & { id: number };
type Section = Tab['sections'][number];
type Fields = UseFormReturnType<{ tabs: Tab[] }>;

const newSection = (): Section => ({
  id: draftId(),
  title: '',
  source: 'latest',
  cardType: null,
  view: 'tile',
  cards: [],
});

export function LayoutEditor({ channel: { id } }: { channel: Channel }) {
  const query = useQuery({ ...queryOf(getChannelLayout, { id }), gcTime: 0 });
  return <Loaded query={query}>{(layout) => <LayoutForm id={id} layout={layout} />}</Loaded>;
}

const valuesOf = ({ tabs }: Layout) => ({
  tabs: tabs.map((tab, index): Tab => ({ ...tab, id: index + 1 })),
});

function LayoutForm({ id, layout }: { id: number; layout: Layout }) {
  const { t } = useTranslation();
  const [version, setVersion] = useEditedVersion(layout.version, layout.tabs);
  const form = useApiForm(saveChannelLayout, {
    initialValues: valuesOf(layout),
    toInput: ({ tabs }) => ({
      id,
      version,
      tabs: tabs.map((tab) => ({
        ...tab,
        sections: tab.sections.map((section) => ({
          ...section,
          id: section.id > 0 ? section.id : undefined,
          cardIds: section.cards.map((card) => card.id),
        })),
      })),
    }),
    fieldOf: (path) => path,
    onSuccess(saved): void {
      // New tabs and sections now have their addresses.
      fields.setValues(valuesOf(saved));
      fields.resetDirty(valuesOf(saved));
      setVersion(saved.version);
      confirmDone(t('common.saved'));
    },
  });
  const fields: Fields = form.fields;
  const { tabs } = fields.values;
  const [home, ...others] = tabs;
  const nameOf = (tab: Tab) =>
    tab.name || t(tab === home ? 'channels.tabs.home' : 'channels.layout.newTab');
  const addTab = () =>
    fields.insertListItem('tabs', { id: draftId(), key: '', name: '', sections: [newSection()] });

  return (
    <Form
      form={form}
      actions={
        <Group justify="space-between">
          <Button
            variant="light"
            leftSection={<IconPlus size={16} aria-hidden />}
            disabled={tabs.length >= channelLimits.tabs}
            onClick={addTab}
          >
            {t('channels.layout.addTab')}
          </Button>
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      }
    >
      {home && (
        <Card padding="md" component="section" aria-label={nameOf(home)}>
          <RowHead name={nameOf(home)} />
          <TabFields id={id} fields={fields} tab={home} index={0} />
        </Card>
      )}
      <SortableList
        gap="md"
        items={others}
        nameOf={nameOf}
        onChange={(moved) => fields.setFieldValue('tabs', [...tabs.slice(0, 1), ...moved])}
      >
        {(tab, controls) => (
          <Card padding="md" component="section" aria-label={nameOf(tab)}>
            <RowHead
              name={nameOf(tab)}
              controls={controls}
              onRemove={() => fields.removeListItem('tabs', controls.index + 1)}
            />
            <TabFields id={id} fields={fields} tab={tab} index={controls.index + 1} />
          </Card>
        )}
      </SortableList>
      <UnsavedChanges isDirty={fields.isDirty()} />
    </Form>
  );
}

function TabFields(props: { id: number; fields: Fields; tab: Tab; index: number }) {
  const { id, fields, tab, index } = props;
  const { t } = useTranslation();
  const path = `tabs.${index}.sections`;
  return (
    <Stack gap="sm" mt="xs">
      <TextInput
        label={t('channels.layout.tabName')}
        placeholder={index === 0 ? t('channels.tabs.home') : undefined}
        dir="auto"
        {...fields.getInputProps(`tabs.${index}.name`)}
      />
      <SortableList
        items={tab.sections}
        nameOf={sectionTitle}
        onChange={(moved) => fields.setFieldValue(path, moved)}
      >
        {(section, controls) => (
          <Card padding="sm">
            <RowHead
              name={sectionTitle(section)}
              controls={controls}
              onRemove={
                tab.sections.length > 1
                  ? () => fields.removeListItem(path, controls.index)
                  : undefined
              }
            />
            <SectionFields
              id={id}
              fields={fields}
              section={section}
              path={`${path}.${controls.index}`}
            />
          </Card>
        )}
      </SortableList>
      <Group>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} aria-hidden />}
          disabled={tab.sections.length >= channelLimits.sectionsPerTab}
          onClick={() => fields.insertListItem(path, newSection())}
        >
          {t('channels.layout.addSection')}
        </Button>
      </Group>
    </Stack>
  );
}

function SectionFields(props: { id: number; fields: Fields; section: Section; path: string }) {
  const { id, fields, section, path } = props;
  const { t } = useTranslation();
  const isPicked = section.source === 'picked';

  const search = async (q: string) => asPickable(await call(listChannelCards, { id, q }));

  return (
    <Stack gap="xs" mt="xs">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <TextInput
          label={t('channels.layout.heading')}
          placeholder={t(`channels.sources.${section.source}`)}
          dir="auto"
          {...fields.getInputProps(`${path}.title`)}
        />
        <NativeSelect
          label={t('channels.layout.source')}
          data={sectionSources.map((value) => ({ value, label: t(`channels.sources.${value}`) }))}
          {...fields.getInputProps(`${path}.source`)}
        />
        <NativeSelect
          label={t('channels.layout.view')}
          data={sectionViews.map((value) => ({
            value,
            label: t(`channels.layout.views.${value}`),
          }))}
          {...fields.getInputProps(`${path}.view`)}
        />
        {isPicked ? (
          <SearchPicker
            name={`${listChannelCards.name} ${id}`}
            label={t('channels.layout.pick')}
            placeholder={t('channels.searchContent')}
            error={fields.errors[`${path}.cardIds`]}
            chosenIds={section.cards.map((card) => card.id)}
            search={search}
            detail={typeAndDuration}
            onPick={(card) => fields.insertListItem(`${path}.cards`, card)}
          />
        ) : (
          <NativeSelect
            label={t('channels.type')}
            data={[
              { value: '', label: t('channels.anyType') },
              ...cardTypes.map((value) => ({ value, label: t(`content.types.${value}`) })),
            ]}
            value={section.cardType ?? ''}
            onChange={(event) =>
              fields.setFieldValue(`${path}.cardType`, event.currentTarget.value || null)
            }
          />
        )}
      </SimpleGrid>
      {isPicked && (
        <SortableList
          gap={8}
          items={section.cards}
          nameOf={({ name }) => name}
          onChange={(moved) => fields.setFieldValue(`${path}.cards`, moved)}
        >
          {({ name }, controls) => (
            <RowHead
              name={name}
              controls={controls}
              onRemove={() => fields.removeListItem(`${path}.cards`, controls.index)}
            />
          )}
        </SortableList>
      )}
    </Stack>
  );
}
