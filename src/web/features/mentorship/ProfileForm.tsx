import { Anchor, Card, NumberInput, Stack, Text, Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  saveMentorProfile,
  type getMentorshipSetup,
  type getOwnMentorProfile,
} from '#contract/mentors.ts';
import { listMySkills } from '#contract/skills.ts';
import { forEach, mentorLists, mentorshipLimits, type MentorField } from '#rules/mentorship.ts';
import { paths } from '#rules/paths.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { asValues, LanguagesField, OptionChecks, type Option } from './parts.tsx';

interface Props {
  setup: OutputOf<typeof getMentorshipSetup>;
  profile: OutputOf<typeof getOwnMentorProfile>['profile'];
}

async function searchHeldSkills(q: string) {
  const { items } = await call(listMySkills, { q, sort: 'name', pageSize: 100 });
  return { items: items.filter(({ level, isRetired }) => level > 0 && !isRetired) };
}

export function ProfileForm({ setup: { fields: modes, lists }, profile }: Props) {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const isShown = (field: MentorField) => modes[field] !== 'hidden';
  const skills: Option[] = profile?.skills ?? [];
  const form = useApiForm(saveMentorProfile, {
    initialValues: {
      ...forEach(mentorLists, (list) => asValues(profile?.[list] ?? [])),
      description: profile?.description ?? '',
      languages: profile?.languages ?? [],
      capacity: profile?.capacity ?? 2,
      skills,
    },
    // A field or an entry can go while the form is open, and could then not be cleared by hand.
    toInput: (values) => ({
      ...forEach(mentorLists, (list) =>
        lists[list].map(({ id }) => id).filter((id) => values[list].includes(String(id))),
      ),
      description: isShown('description') ? values.description : '',
      skills: isShown('skills') ? values.skills.map(({ id }) => id) : [],
      languages: isShown('languages') ? values.languages : [],
      capacity: values.capacity,
      version: profile?.version,
    }),
    onSuccess: () => confirmDone(t(profile ? 'common.saved' : 'mentorProfile.published')),
  });
  const { fields } = form;
  function labelOf(field: MentorField) {
    const name = t(`mentor.fields.${field}`);
    return modes[field] === 'required' ? name : t('mentorProfile.optional', { name });
  }

  return (
    <Form
      form={form}
      actions={
        <SubmitButton form={form}>
          {t(profile ? 'common.saveChanges' : 'mentorProfile.publish')}
        </SubmitButton>
      }
    >
      <UnsavedChanges isDirty={fields.isDirty()} />
      <Card>
        <Stack gap="lg">
          {isShown('description') && (
            <Textarea
              label={labelOf('description')}
              description={t('mentorProfile.descriptionText')}
              autosize
              minRows={3}
              dir="auto"
              {...fields.getInputProps('description')}
            />
          )}
          {isShown('skills') ? (
            <Stack gap={6}>
              <MultiPicker
                name={`${listMySkills.name} held`}
                label={labelOf('skills')}
                description={t('mentorProfile.skillsText')}
                placeholder={t('mentorProfile.searchSkills')}
                error={fields.errors.skills}
                search={searchHeldSkills}
                detail={({ level }) => nameOf(level)}
                chosen={fields.values.skills}
                onChange={(chosen) => fields.setFieldValue('skills', chosen)}
              />
              <Anchor
                component={Link}
                to={paths.mySkills}
                target="_blank"
                size="xs"
                w="fit-content"
              >
                {t('mentorProfile.addSkill')}
              </Anchor>
            </Stack>
          ) : (
            <Text size="sm" c="dimmed">
              {t('mentorProfile.allSkills')}
            </Text>
          )}
          {mentorLists.filter(isShown).map((list) => (
            <OptionChecks
              key={list}
              label={labelOf(list)}
              options={lists[list]}
              {...fields.getInputProps(list)}
            />
          ))}
          {isShown('languages') && (
            <LanguagesField
              label={labelOf('languages')}
              description={t('mentorProfile.languagesText')}
              {...fields.getInputProps('languages')}
            />
          )}
          <NumberInput
            label={t('mentorProfile.capacity')}
            description={t('mentorProfile.capacityText', { max: mentorshipLimits.capacity })}
            hideControls
            allowDecimal={false}
            allowNegative={false}
            styles={{ wrapper: { maxWidth: 120 } }}
            {...fields.getInputProps('capacity')}
          />
        </Stack>
      </Card>
    </Form>
  );
}
