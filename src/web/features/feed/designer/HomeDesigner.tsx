import { Button, Group, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useRef, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import {
  createHomePage,
  updateHomePage,
  type Arrangement,
  type HomePage,
} from '#contract/home-pages.ts';
import { homeContainers } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { GroupChoices } from '#web/entities/group/GroupChoices.tsx';
import { confirmDone, refreshAll } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { withKeys } from '../ArrangedList.tsx';
import { HomePageBadge } from './HomePageList.tsx';
import { WidgetColumns } from './WidgetColumns.tsx';

interface Props {
  page: HomePage | undefined;
  /** What a new page starts from. */
  builtIn: Arrangement;
  /** Draws an arrangement as the home page does. */
  Preview: ComponentType<Arrangement>;
}

export function HomeDesigner({ page, builtIn, Preview }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [isPreviewing, previewing] = useDisclosure();
  const isPublishing = useRef(false);
  const { container, widgets } = page ?? builtIn;
  const form = useApiForm(page ? updateHomePage : createHomePage, {
    initialValues: {
      name: page?.name ?? '',
      groups: page?.groups ?? [],
      container,
      widgets: withKeys(widgets),
    },
    toInput({ groups, ...values }, intent) {
      isPublishing.current = intent === 'publish';
      const groupIds = groups.map(({ id }) => id);
      const stored = { id: page?.id, version: page?.version };
      return { ...values, ...stored, groupIds, isPublished: isPublishing.current };
    },
    fieldOf: (path) => path,
    async onSuccess({ id }) {
      confirmDone(t(isPublishing.current ? 'homePages.published' : 'homePages.saved'));
      await refreshAll();
      await navigate(`${paths.homePages}/${id}`, afterSaving);
    },
  });
  const { values, errors, setFieldValue, getInputProps: field } = form.fields;

  return (
    <Page
      title={page?.name ?? t('homePages.new')}
      back={{ to: paths.homePages, label: t('nav.homePages') }}
      description={page && <HomePageBadge page={page} />}
    >
      <Form
        form={form}
        actions={
          <Group justify="flex-end">
            <Button variant="default" onClick={previewing.open}>
              {t('homePages.preview')}
            </Button>
            <Button type="submit" variant="default">
              {t('homePages.saveDraft')}
            </Button>
            <Button type="submit" value="publish" loading={form.isPending}>
              {t('homePages.publish')}
            </Button>
          </Group>
        }
      >
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <TextInput
            dir="auto"
            label={t('homePages.name')}
            description={t('homePages.nameText')}
            {...field('name')}
          />
          <GroupChoices
            label={t('homePages.groups')}
            description={t('homePages.groupsText')}
            chosen={values.groups}
            onChange={(groups) => setFieldValue('groups', groups)}
          />
        </SimpleGrid>
        <Radio.Group label={t('homePages.container')} {...field('container')}>
          <Group mt={6}>
            {homeContainers.map((value) => (
              <Radio key={value} value={value} label={t(`homePages.containers.${value}`)} />
            ))}
          </Group>
        </Radio.Group>
        <WidgetColumns
          {...values}
          errors={errors}
          onChange={(all) => setFieldValue('widgets', all)}
        />
      </Form>
      <UnsavedChanges isDirty={form.fields.isDirty()} />
      {isPreviewing && (
        <Dialog size={1200} title={t('homePages.preview')} onClose={previewing.close}>
          <Stack>
            <Text size="sm" c="dimmed">
              {t('homePages.previewText')}
            </Text>
            <Preview container={values.container} widgets={values.widgets} />
          </Stack>
        </Dialog>
      )}
    </Page>
  );
}
