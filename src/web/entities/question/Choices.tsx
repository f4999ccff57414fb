import { Checkbox, Radio, Stack } from '@mantine/core';
import { useId } from 'react';
import classes from './question.module.css';

interface Props {
  /** The id of the question's text. */
  labelledBy: string;
  options: string[];
  allowsSeveral: boolean;
  /** Places in `options`. */
  chosen: number[];
  isDisabled?: boolean;
  onChange: (chosen: number[]) => void;
}

const classNames = {
  root: classes.choice,
  body: classes.choiceBody,
  label: classes.choiceLabel,
  inner: classes.choiceInput,
};

/** The options of a quiz question or a poll, to choose from. */
export function Choices({
  labelledBy,
  options,
  allowsSeveral,
  chosen,
  isDisabled,
  onChange,
}: Props) {
  const name = useId();
  const Control = allowsSeveral ? Checkbox : Radio;
  const choose = (place: number) => {
    if (!allowsSeveral) return [place];
    return chosen.includes(place) ? chosen.filter((other) => other !== place) : [...chosen, place];
  };
  return (
    <Stack gap="xs" role={allowsSeveral ? 'group' : 'radiogroup'} aria-labelledby={labelledBy}>
      {options.map((text, place) => (
        <Control
          key={place}
          name={name}
          label={<bdi>{text}</bdi>}
          classNames={classNames}
          disabled={isDisabled}
          checked={chosen.includes(place)}
          onChange={() => onChange(choose(place))}
        />
      ))}
    </Stack>
  );
}
