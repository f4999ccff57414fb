import { List, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { CodeBlock } from '#web/ui/CodeBlock.tsx';
import { Section } from '#web/ui/Page.tsx';
import { examples, preamble, type ExampleName } from './examples.ts';

const rules = ['tokens', 'sessions', 'lists', 'errors', 'edits', 'times', 'changes'] as const;
const names = Object.keys(examples).filter((name): name is ExampleName => name in examples);

export function Guide() {
  const { t } = useTranslation();
  return (
    <Stack gap="xl" maw={860}>
      <Section title={t('apiDocs.basics')}>
        <List spacing="xs">
          {rules.map((rule) => (
            <List.Item key={rule}>{t(`apiDocs.rules.${rule}`)}</List.Item>
          ))}
        </List>
      </Section>
      <Section
        title={t('apiDocs.start')}
        description={t('apiDocs.startText', { origin: window.location.origin })}
      >
        <CodeBlock label={t('apiDocs.script')} code={preamble} />
      </Section>
      {names.map((name) => (
        <Section
          key={name}
          title={t(`apiDocs.examples.${name}.title`)}
          description={t(`apiDocs.examples.${name}.text`)}
        >
          <CodeBlock label={t('apiDocs.script')} code={examples[name]} />
        </Section>
      ))}
    </Stack>
  );
}
