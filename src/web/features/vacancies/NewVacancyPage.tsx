import { Button, Card, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { createVacancy, getRoleOutline, type RoleOutline } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import { ChoicesPicker } from '#web/entities/opportunity/ChoicesPicker.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { inputOf, sections, valuesOf } from './vacancy-values.ts';
import { VacancyFields } from './VacancyFields.tsx';

export default function NewVacancyPage() {
  const { t } = useTranslation();
  const [roleId, chooseRole] = useOpened('role');
  const [isBlank, setIsBlank] = useState(false);
  const outline = useQuery({ ...queryOf(getRoleOutline, { id: roleId }), enabled: roleId > 0 });

  return (
    <Page
      isNarrow
      title={t('vacancies.new')}
      description={t('vacancies.newText')}
      back={{ to: paths.sourcing, label: t('vacancies.all') }}
    >
      {roleId > 0 ? (
        <Loaded query={outline}>{(from) => <NewForm key={from.role.id} outline={from} />}</Loaded>
      ) : isBlank ? (
        <NewForm />
      ) : (
        <Card>
          <Stack>
            <ChoicesPicker
              list="roles"
              label={t('vacancies.startFromRole')}
              description={t('vacancies.startFromRoleText')}
              onChange={([role]) => chooseRole(role?.id)}
            />
            <Button variant="default" me="auto" onClick={() => setIsBlank(true)}>
              {t('vacancies.startBlank')}
            </Button>
          </Stack>
        </Card>
      )}
    </Page>
  );
}

function NewForm({ outline }: { outline?: RoleOutline }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { user } = useSignedIn();
  const { timeZone } = useDates();
  const form = useApiForm(createVacancy, {
    initialValues: valuesOf({
      ...outline,
      timeZone,
      jobRoles: outline ? [outline.role] : [],
      owners: [{ id: user.id, name: user.name, jobTitle: null }],
    }),
    toInput: (values, intent) => ({
      ...inputOf(values),
      status: intent === 'publish' ? ('published' as const) : ('draft' as const),
    }),
    onSuccess(vacancy) {
      confirmDone(t(`vacancies.became.${vacancy.phase}`));
      return navigate(paths.sourcingFor(vacancy), afterSaving);
    },
  });

  return (
    <Form
      form={form}
      actions={
        <Group justify="flex-end">
          <Button type="submit" variant="default" disabled={form.isPending}>
            {t('vacancies.saveDraft')}
          </Button>
          <Button type="submit" value="publish" loading={form.isPending}>
            {t('vacancies.publish')}
          </Button>
        </Group>
      }
    >
      <VacancyFields fields={form.fields} shown={sections} />
      <UnsavedChanges isDirty={form.fields.isDirty()} />
    </Form>
  );
}
