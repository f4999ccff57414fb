import { Button, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { codeLength, readCode } from '#rules/certificate-codes.ts';
import { paths } from '#rules/paths.ts';

export function CodeForm({ initial = '' }: { initial?: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(initial);
  const [isMistyped, setMistyped] = useState(false);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        const code = readCode(typed);
        setMistyped(!code);
        if (code) void navigate(paths.verify(code));
      }}
    >
      <Stack>
        <TextInput
          label={t('certificates.verify.code')}
          placeholder="XXXX-XXXX-XXXX-XXXX"
          dir="ltr"
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          error={isMistyped && t('certificates.verify.mistyped', { length: codeLength })}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            setMistyped(false);
          }}
        />
        <Button type="submit">{t('certificates.verify.check')}</Button>
      </Stack>
    </form>
  );
}
