import { Box, Card, Stack, Text } from '@mantine/core';
import { t } from 'i18next';
import { useSearchParams } from 'react-router';
import { formatList } from '#web/lib/format.ts';
import { withParams } from '#web/lib/search-params.ts';
import { CodeBlock } from '#web/ui/CodeBlock.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { curlOf, fieldOf, fieldsOf, type Field, type Operation } from './operations.ts';
import { Signature } from './Signature.tsx';

export function OperationPage({ operation }: { operation: Operation }) {
  const { operationId, summary, parameters, requestBody, responses, scope } = operation;
  const { 'x-access': access, 'x-feature': feature } = operation;
  const [params] = useSearchParams();
  const back = withParams(params, { operation: null, view: 'reference' });
  const [[status, success] = []] = Object.entries(responses);

  return (
    <Page
      title={operationId}
      description={<span lang="en">{summary}</span>}
      back={{ to: `?${back}`, label: t('apiDocs.allOperations') }}
      isNarrow
    >
      <Card>
        <Stack>
          <Signature operation={operation} />
          <Facts
            facts={[
              [
                t('apiDocs.access'),
                typeof access === 'string'
                  ? t(`apiDocs.accesses.${access}`)
                  : formatList(access, 'disjunction'),
              ],
              [t('apiDocs.scope'), access !== 'public' && (scope ?? t('apiDocs.sessionOnly'))],
              [t('apiDocs.area'), operation.area],
              [t('apiDocs.feature'), feature !== 'core' && feature],
            ]}
          />
          <CodeBlock label={t('apiDocs.curl')} code={curlOf(operation, window.location.origin)} />
        </Stack>
      </Card>
      {(['path', 'query'] as const).map((place) => {
        const fields = parameters
          .filter((parameter) => parameter.in === place)
          .map(({ name, schema, required }) => fieldOf(name, schema, required));
        return (
          fields.length > 0 && <Part key={place} title={t(`apiDocs.${place}`)} fields={fields} />
        );
      })}
      {requestBody && (
        <Part
          title={t('apiDocs.body')}
          description={Object.keys(requestBody.content).join(', ')}
          fields={fieldsOf(requestBody.content['application/json']?.schema)}
        />
      )}
      <Part
        title={t('apiDocs.answer', { status })}
        description={Object.keys(success?.content ?? {}).join(', ')}
        fields={fieldsOf(success?.content?.['application/json']?.schema)}
        isOutput
      />
    </Page>
  );
}

interface FieldsProps {
  fields: Field[];
  isOutput?: boolean;
}

function Part({
  title,
  description,
  ...list
}: FieldsProps & { title: string; description?: string }) {
  return (
    <Section title={title} description={description}>
      {list.fields.length > 0 && (
        <Card dir="ltr" style={{ overflowWrap: 'anywhere' }}>
          <Fields {...list} />
        </Card>
      )}
    </Section>
  );
}

function Fields({ fields, isOutput }: FieldsProps) {
  return (
    <Stack component="ul" gap="sm" m={0} p={0} style={{ listStyle: 'none' }}>
      {fields.map(({ name, type, isRequired, limits, children }) => (
        <li key={name}>
          <Text size="sm" ff="monospace">
            <b>{name}</b> {type}
          </Text>
          <Text size="xs" c="dimmed">
            {(isOutput
              ? [!isRequired && t('apiDocs.mayBeMissing')]
              : [isRequired && t('apiDocs.required'), ...new Set(limits)]
            )
              .filter(Boolean)
              .join(' · ')}
          </Text>
          {children.length > 0 && (
            <details open={name === 'items'}>
              <Text component="summary" size="sm" c="dimmed" py={2} style={{ cursor: 'pointer' }}>
                {t('apiDocs.fieldsOf', { name })}
              </Text>
              <Box pl="md" pt="xs">
                <Fields fields={children} isOutput={isOutput} />
              </Box>
            </details>
          )}
        </li>
      ))}
    </Stack>
  );
}
