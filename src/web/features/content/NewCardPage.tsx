import { Button, Card, Group, Input, Radio, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import { createCard } from '#contract/authoring.ts';
import { cardTypes, type CardType } from '#rules/cards.ts';
import { paths } from '#rules/paths.ts';
import { cardIcons } from '#web/entities/card/kinds.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { afterSaving } from '#web/ui/UnsavedChanges.tsx';
import classes from './NewCardPage.module.css';

/** External courses come from a catalogue. */
const offered = cardTypes.filter((type) => type !== 'external_course');

const typeAt: Record<string, CardType> = {
  '/pathways/new': 'pathways',
  '/journeys/new': 'journey',
  [paths.newStream]: 'video_stream',
};

export default function NewCardPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const hasStreams = useHasFeature()('liveStreams');
  const types = offered.filter((type) => hasStreams || type !== 'video_stream');
  const form = useApiForm(createCard, {
    initialValues: { cardType: typeAt[useLocation().pathname] ?? 'article', title: '' },
    toInput: (values) => ({
      ...values,
      title: values.title.trim() || (values.cardType === 'link' ? t('content.untitled') : ''),
    }),
    onSuccess: (card) => navigate(paths.editCard(card), afterSaving),
  });

  return (
    <Page
      title={t('content.create')}
      description={t('content.createText')}
      back={{ to: paths.library, label: t('nav.library') }}
      actions={
        <Button component={Link} to={paths.scormImport} variant="default">
          {t('scorm.import.many')}
        </Button>
      }
    >
      <Form form={form} actions={null}>
        <Radio.Group label={t('content.type')} {...form.fields.getInputProps('cardType')}>
          <SimpleGrid minColWidth={250} autoFlow="auto-fill" spacing="xs" mt={6}>
            {types.map((type) => {
              const Picture = cardIcons[type];
              return (
                <Radio.Card key={type} value={type} className={classes.choice}>
                  <Picture size={24} stroke={1.5} aria-hidden />
                  <span>
                    <Text component="span" display="block" size="sm" fw={650}>
                      {t(`content.types.${type}`)}
                    </Text>
                    <Input.Description component="span" size="md">
                      {t(`content.typeTexts.${type}`)}
                    </Input.Description>
                  </span>
                </Radio.Card>
              );
            })}
          </SimpleGrid>
        </Radio.Group>
        <Card>
          <Group align="flex-start">
            <TextInput
              flex="1 1 16rem"
              aria-label={t('content.title')}
              placeholder={t(
                form.fields.values.cardType === 'link' ? 'content.linkTitle' : 'content.title',
              )}
              dir="auto"
              {...form.fields.getInputProps('title')}
            />
            <Button type="submit" loading={form.isPending}>
              {t('common.continue')}
            </Button>
          </Group>
        </Card>
      </Form>
    </Page>
  );
}
