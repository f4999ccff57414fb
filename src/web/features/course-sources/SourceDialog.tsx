import { PasswordInput, Radio, Stack, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createCourseSource,
  trackings,
  updateCourseSource,
  type CourseSource,
} from '#contract/course-sources.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export function SourceDialog({ source, onClose }: { source?: CourseSource; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(source ? updateCourseSource : createCourseSource, {
    initialValues: {
      name: source?.name ?? '',
      tracking: source?.tracking ?? 'self',
      progressUrl: source?.progressUrl ?? '',
      token: '',
    },
    toInput: (values) => ({
      ...values,
      id: source?.id ?? 0,
      version: source?.version ?? 0,
      token: values.token || null,
    }),
    onSuccess: onClose,
  });
  const field = form.fields.getInputProps;

  return (
    <FormDialog
      title={source ? t('common.editName', { name: source.name }) : t('courseSources.add')}
      form={form}
      submitLabel={t(source ? 'common.saveChanges' : 'courseSources.addSource')}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('courseSources.name')} dir="auto" {...field('name')} />
      <Radio.Group label={t('courseSources.tracking')} {...field('tracking')}>
        <Stack gap="sm" mt="xs">
          {trackings.map((tracking) => (
            <Radio
              key={tracking}
              value={tracking}
              label={t(`courseSources.trackings.${tracking}`)}
              description={t(`courseSources.trackingTexts.${tracking}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      {form.fields.values.tracking === 'fetch' && (
        <>
          <TextInput
            label={t('courseSources.progressUrl')}
            description={t('courseSources.progressUrlText')}
            placeholder="https://api.example.com/progress?user={email}&course={course}"
            dir="ltr"
            {...field('progressUrl')}
          />
          <PasswordInput
            label={t('courseSources.token')}
            description={t(
              source?.hasToken ? 'courseSources.tokenKept' : 'courseSources.tokenText',
            )}
            autoComplete="new-password"
            {...field('token')}
          />
        </>
      )}
    </FormDialog>
  );
}
