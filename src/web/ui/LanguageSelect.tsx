import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { languageNames } from '#rules/languages.ts';

/** `noneLabel` offers the empty value under that name. */
export function LanguageSelect({
  noneLabel,
  ...props
}: NativeSelectProps & { noneLabel?: string }) {
  return (
    <NativeSelect {...props}>
      {noneLabel && <option value="">{noneLabel}</option>}
      {Object.entries(languageNames).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </NativeSelect>
  );
}
