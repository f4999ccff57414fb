import { Card, Checkbox, Group, NativeSelect, Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  onboardingPresets,
  onboardingSteps,
  presetNames,
  requirableSteps,
} from '#rules/onboarding.ts';
import { paths } from '#rules/paths.ts';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { Page } from '#web/ui/Page.tsx';
import { SettingsForm, type Draft } from './SettingsForm.tsx';

export default function OnboardingSettingsPage() {
  const { t } = useTranslation();
  return (
    <Page title={t('nav.onboarding')} description={t('onboarding.adminText')} isNarrow>
      <SettingsForm path={paths.onboardingSettings}>{(draft) => <Steps {...draft} />}</SettingsForm>
    </Page>
  );
}

function Steps({ values, set }: Draft) {
  const { t } = useTranslation();
  const listIn = (key: string) => [values[key] ?? []].flat();
  const steps = listIn('onboardingSteps').flatMap((key) =>
    onboardingSteps.filter((step) => step === key),
  );
  const required = requirableSteps.filter((step) =>
    listIn('onboardingRequiredSteps').includes(step),
  );
  const preset = presetNames.find(
    (name) =>
      String(onboardingPresets[name].steps) === String(steps) &&
      String(onboardingPresets[name].required) === String(required),
  );

  function choosePreset(chosen: string) {
    const name = presetNames.find((candidate) => candidate === chosen);
    if (name)
      set({
        onboardingSteps: onboardingPresets[name].steps,
        onboardingRequiredSteps: onboardingPresets[name].required,
      });
  }

  return (
    <>
      <Card>
        <NativeSelect
          id="onboardingSteps"
          label={t('onboarding.preset')}
          description={t('onboarding.presetText')}
          data={[
            ...presetNames.map((value) => ({ value, label: t(`onboarding.presets.${value}`) })),
            { value: '', label: t('onboarding.ownList'), disabled: true },
          ]}
          value={preset ?? ''}
          onChange={(event) => choosePreset(event.currentTarget.value)}
        />
      </Card>
      <Card padding={0} className="divided">
        {[...new Set([...steps, ...onboardingSteps])].map((step) => {
          const isOn = steps.includes(step);
          const name = t(`onboarding.steps.${step}.name`);
          const requirable = requirableSteps.find((candidate) => candidate === step);
          return (
            <Group key={step} p="md">
              <Switch
                flex="1 1 12rem"
                label={name}
                description={t(`onboarding.steps.${step}.about`)}
                checked={isOn}
                onChange={() =>
                  set({
                    onboardingSteps: isOn
                      ? steps.filter((other) => other !== step)
                      : [...steps, step],
                  })
                }
              />
              {isOn && requirable && (
                <Checkbox
                  me="auto"
                  label={t('onboarding.required')}
                  aria-label={t('onboarding.requiredStep', { name })}
                  checked={required.includes(requirable)}
                  onChange={() =>
                    set({
                      onboardingRequiredSteps: requirableSteps.filter(
                        (other) => required.includes(other) !== (other === step),
                      ),
                    })
                  }
                />
              )}
              {isOn && (
                <MoveButtons
                  items={steps}
                  index={steps.indexOf(step)}
                  name={name}
                  onChange={(moved) => set({ onboardingSteps: moved })}
                />
              )}
            </Group>
          );
        })}
      </Card>
    </>
  );
}
