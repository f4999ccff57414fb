import { Button, Card, CloseButton, Group, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { ownWidgets, saveChannelWidgets, type ChannelWidget } from '#contract/channel-layout.ts';
import type { Channel } from '#contract/channels.ts';
import { channelLimits } from '#rules/channels.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { AddMenu } from '#web/ui/AddMenu.tsx';
import { Form } from '#web/ui/Form.tsx';
import { RowHead } from '#web/ui/RowHead.tsx';
import { SortableList } from '#web/ui/SortableList.tsx';
import { NothingYet } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { widgetTitle } from '../wording.ts';
import { draftId } from './draft-id.ts';
import { useEditedVersion } from './use-edited-version.ts';

type Widget = ChannelWidget & { id: number };

const newLink = { label: '', url: '' };

export function WidgetsEditor({ channel }: { channel: Channel }) {
  const { t } = useTranslation();
  const [version, setVersion] = useEditedVersion(channel.version, channel.widgets);
  const form = useApiForm(saveChannelWidgets, {
    initialValues: { widgets: channel.widgets.map((widget, id): Widget => ({ ...widget, id })) },
    toInput: (values) => ({ ...values, id: channel.id, version }),
    fieldOf: (path) => path,
    onSuccess() {
      setVersion(version + 1);
      confirmDone(t('common.saved'));
    },
  });
  const { fields } = form;
  const { widgets } = fields.values;
  const offered: ChannelWidget[] = [
    ...ownWidgets
      .filter((kind) => !widgets.some((widget) => widget.kind === kind))
      .map((kind) => ({ kind })),
    { kind: 'note', title: '', text: '' },
    { kind: 'links', title: '', links: [newLink] },
  ];

  return (
    <Form
      form={form}
      actions={
        <Group justify="space-between">
          <AddMenu
            label={t('channels.widgets.add')}
            options={offered}
            nameOf={widgetTitle}
            isFull={widgets.length >= channelLimits.widgets}
            onAdd={(widget) => fields.insertListItem('widgets', { ...widget, id: draftId() })}
          />
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      }
    >
      {widgets.length === 0 && <NothingYet text={t('channels.widgets.none')} />}
      <SortableList
        items={widgets}
        nameOf={widgetTitle}
        onChange={(moved) => fields.setFieldValue('widgets', moved)}
      >
        {(widget, controls) => (
          <Card padding="sm">
            <RowHead
              name={widgetTitle(widget)}
              controls={controls}
              onRemove={() => fields.removeListItem('widgets', controls.index)}
            />
            <WidgetFields fields={fields} widget={widget} path={`widgets.${controls.index}`} />
          </Card>
        )}
      </SortableList>
      <UnsavedChanges isDirty={fields.isDirty()} />
    </Form>
  );
}

interface Props {
  fields: UseFormReturnType<{ widgets: Widget[] }>;
  widget: Widget;
  path: string;
}

function WidgetFields({ fields, widget, path }: Props) {
  const { t } = useTranslation();
  if (!('title' in widget))
    return (
      <Text size="sm" c="dimmed" ps={32}>
        {t(`channels.widgets.texts.${widget.kind}`)}
      </Text>
    );
  return (
    <Stack gap="xs" mt="xs">
      <TextInput
        label={t('channels.layout.heading')}
        dir="auto"
        {...fields.getInputProps(`${path}.title`)}
      />
      {widget.kind === 'note' ? (
        <Textarea
          label={t('channels.widgets.text')}
          autosize
          minRows={2}
          dir="auto"
          {...fields.getInputProps(`${path}.text`)}
        />
      ) : (
        <>
          {[...widget.links.keys()].map((index) => (
            <Group key={index} gap="xs" align="flex-start">
              <TextInput
                flex="1 1 10rem"
                label={t('channels.widgets.label')}
                dir="auto"
                {...fields.getInputProps(`${path}.links.${index}.label`)}
              />
              <TextInput
                flex="2 1 12rem"
                type="url"
                dir="ltr"
                label={t('channels.widgets.url')}
                {...fields.getInputProps(`${path}.links.${index}.url`)}
              />
              <CloseButton
                mt={29}
                aria-label={t('channels.widgets.removeLink', { place: index + 1 })}
                disabled={widget.links.length === 1}
                onClick={() => fields.removeListItem(`${path}.links`, index)}
              />
            </Group>
          ))}
          <Group>
            <Button
              variant="default"
              size="xs"
              disabled={widget.links.length >= channelLimits.links}
              onClick={() => fields.insertListItem(`${path}.links`, newLink)}
            >
              {t('channels.widgets.addLink')}
            </Button>
          </Group>
        </>
      )}
    </Stack>
  );
}
