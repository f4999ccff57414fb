import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { languageNames, languages, type Language } from '#rules/languages.ts';

/** `noneLabel` offers the empty value under that name. */
export function LanguageSelect({
  noneLabel,
  offered = languages,
  ...props
}: NativeSelectProps & { noneLabel?: string; offered?: Language[] }) {
  return (
    <NativeSelect {...props}>
      {noneLabel && <option value="">{noneLabel}</option>}
      {offered.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {languageNames[tag]}
        </option>
      ))}
    </NativeSelect>
  );
}
