import { NumberInput, type NumberInputProps } from '@mantine/core';
import { useState } from 'react';

interface Props extends Omit<NumberInputProps, 'value' | 'onChange' | 'max'> {
  value: number | null;
  max: number;
  /** Gets a number from 1 to `max`, or null for an empty box, so that what is typed never fails a save. */
  onChange: (value: number | null) => void;
}

export function WholeNumber({ value, max, onChange, ...input }: Props) {
  const [typed, setTyped] = useState<string | number>();
  return (
    <NumberInput
      {...input}
      hideControls
      allowDecimal={false}
      allowNegative={false}
      min={1}
      max={max}
      value={typed ?? value ?? ''}
      onChange={(next) => {
        setTyped(next);
        onChange(next === '' ? null : Math.min(max, Math.max(1, Number(next) || 1)));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
