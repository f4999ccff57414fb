import { Button, Checkbox, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import {
  askForRatings,
  getOwnAssessment,
  listPossibleRaters,
  type OwnAssessment,
} from '#contract/skill-assessments.ts';
import { addDays } from '#rules/days.ts';
import { paths } from '#rules/paths.ts';
import { ratingLimits } from '#rules/skill-assessments.ts';
import { peersNeeded } from '#rules/skill-level.ts';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

const usualDays = 14;

/** With `isForReview`, the dialog opens with the line manager chosen. */
export function AskButton({ isMain = true, isForReview = false }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const [isOpen, dialog] = useDisclosure();
  const { data } = useQuery(queryOf(getOwnAssessment, {}));
  if (!canUse(askForRatings) || !data?.skills.length) return null;
  if (isForReview && data.managers.length === 0) return null;
  return (
    <>
      <Button variant={isMain ? undefined : 'default'} onClick={dialog.open}>
        {t(isForReview ? 'rating.ask.review' : 'rating.ask.title')}
      </Button>
      {isOpen && <AskDialog {...data} isForReview={isForReview} onClose={dialog.close} />}
    </>
  );
}

interface Props extends OwnAssessment {
  isForReview: boolean;
  onClose: () => void;
}

function AskDialog({ skills, managers, isForReview, onClose }: Props) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const today = useDates().today();
  const idsOf = (items: { id: number }[]) => items.map(({ id }) => String(id));
  const nobody: Pickable<number>[] = [];
  // A goal is private, so it is never chosen for the person.
  const usual = skills.filter(
    ({ skillType, isOptional }) => skillType === 'job_role_skill' && !isOptional,
  );
  const form = useApiForm(askForRatings, {
    initialValues: {
      raterIds: nobody,
      managerIds: idsOf(managers.slice(0, isForReview ? 1 : 0)),
      skillIds: idsOf(usual.slice(0, ratingLimits.skillsInRequest)),
      dueDate: addDays(today, usualDays),
      message: '',
    },
    toInput: ({ raterIds, managerIds, skillIds, ...rest }) => ({
      ...rest,
      raterIds: [...raterIds.map(({ id }) => id), ...managerIds.map(Number)],
      skillIds: skillIds.map(Number),
    }),
    onSuccess() {
      confirmDone(t('rating.ask.sent'));
      onClose();
      return navigate(paths.sentRequests);
    },
  });
  const { fields } = form;
  const peers = fields.values.raterIds;
  const isToNobody = peers.length + fields.values.managerIds.length === 0;

  return (
    <FormDialog
      title={t('rating.ask.title')}
      form={form}
      submitLabel={t('rating.ask.send')}
      onClose={onClose}
    >
      <MultiPicker
        name={listPossibleRaters.name}
        label={t('rating.ask.peers')}
        description={t('rating.ask.peersText')}
        placeholder={t('rating.searchPeople')}
        data-autofocus={!isForReview}
        error={
          fields.errors.raterIds && isToNobody ? t('rating.ask.nobody') : fields.errors.raterIds
        }
        search={(q) => call(listPossibleRaters, { q })}
        detail={({ jobTitle }) => jobTitle}
        chosen={peers}
        onChange={(chosen) => fields.setFieldValue('raterIds', chosen)}
      />
      {peers.length > 0 && peers.length < peersNeeded && (
        <Text component="output" size="sm">
          {t('rating.ask.tooFew')}
        </Text>
      )}
      {managers.length > 0 && (
        <Checkbox.Group
          label={t('rating.ask.managers', { count: managers.length })}
          description={t('rating.ask.managersText')}
          value={fields.values.managerIds}
          onChange={(managerIds) => {
            fields.setFieldValue('managerIds', managerIds);
            fields.clearFieldError('raterIds');
          }}
        >
          <Stack gap="xs" mt="xs">
            {managers.map(({ id, name, managerType }) => (
              <Checkbox
                key={id}
                value={String(id)}
                label={managerType === 'primary' ? name : t('rating.ask.secondary', { name })}
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <Checkbox.Group
        label={t('rating.ask.skills')}
        description={t('rating.ask.skillsText')}
        {...fields.getInputProps('skillIds')}
      >
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" my="xs">
          {skills.map(({ id, name, skillType }) => (
            <Checkbox
              key={id}
              value={String(id)}
              label={skillType === 'learning_goal_skill' ? t('rating.ask.goal', { name }) : name}
            />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      <TextInput
        type="date"
        label={t('rating.ask.dueDate')}
        styles={{ wrapper: { maxWidth: 200 } }}
        min={today}
        max={addDays(today, ratingLimits.daysToAnswer)}
        {...fields.getInputProps('dueDate')}
      />
      <Textarea
        label={t('rating.ask.message')}
        autosize
        minRows={2}
        dir="auto"
        {...fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
