import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate, useParams } from 'react-router';
import type { Opportunity } from '#contract/opportunities.ts';
import { updateVacancy } from '#contract/vacancies.ts';
import { paths } from '#rules/paths.ts';
import { useVacancy } from '#web/entities/vacancy/use-vacancy.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { afterSaving, UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { fieldsIn, inputOf, sections, valuesOf, type SectionName } from './vacancy-values.ts';
import { VacancyFields } from './VacancyFields.tsx';

/** All of a vacancy, or the one section that the address names. */
export default function EditVacancyPage() {
  const { slug = '', section: asked } = useParams();
  const query = useVacancy();
  const section = sections.find((name) => name === asked);
  if (asked && !section) return <Navigate to={paths.sourcingFor({ slug }, 'details')} replace />;
  return (
    <Loaded query={query} isPage>
      {(vacancy) => <Editor key={`${vacancy.id} ${section}`} vacancy={vacancy} section={section} />}
    </Loaded>
  );
}

function Editor({ vacancy, section }: { vacancy: Opportunity; section?: SectionName }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  // The version that the values came from, whatever is fetched meanwhile.
  const [{ id, version }] = useState(vacancy);
  const origin = section ? paths.sourcingFor(vacancy, 'details') : paths.opportunity(vacancy);
  const form = useApiForm(updateVacancy, {
    initialValues: valuesOf(vacancy),
    toInput: (values) => ({ ...inputOf(values), id, version }),
    onSuccess() {
      confirmDone(t('common.saved'));
      return navigate(origin, afterSaving);
    },
  });

  // Another section joins the page if it has the fault that stops saving, such as an owner who has left.
  const [shown, setShown] = useState<readonly SectionName[]>(section ? [section] : sections);
  const faulty = sections.find(
    (name) => !shown.includes(name) && fieldsIn[name].some((field) => field in form.fields.errors),
  );
  if (faulty) setShown([...shown, faulty]);

  return (
    <Page isNarrow title={t('vacancies.edit')} back={{ to: origin, label: vacancy.title }}>
      <Form
        form={form}
        actions={<SubmitButton form={form}>{t('common.saveChanges')}</SubmitButton>}
      >
        <VacancyFields fields={form.fields} shown={shown} vacancyId={id} />
        <UnsavedChanges isDirty={form.fields.isDirty()} />
      </Form>
    </Page>
  );
}
