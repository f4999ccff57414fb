import type { ComponentProps, ReactNode } from 'react';
import { RequirementsField } from '#web/entities/skill/RequirementsField.tsx';
import { SuggestedSkills } from '#web/entities/suggestion/SuggestedSkills.tsx';
import type { SharedValues } from './form-values.ts';

interface Props extends Pick<ComponentProps<typeof SuggestedSkills>, 'subject'> {
  values: SharedValues;
  error: ReactNode;
  onChange: (skills: SharedValues['skillDetails']) => void;
}

/** The skills that a vacancy or a project asks for, and those that its description suggests. */
export function SkillsField({ subject, values, error, onChange }: Props) {
  const { title, description, skillDetails: skills } = values;
  return (
    <>
      <RequirementsField isOnPage skills={skills} error={error} onChange={onChange} />
      <SuggestedSkills
        title={title}
        text={description}
        subject={subject}
        chosenIds={skills.map(({ id }) => id)}
        onPick={({ id, name }) =>
          onChange([...skills, { id, name, isRequired: true, level: null }])
        }
      />
    </>
  );
}
