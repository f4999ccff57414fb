import { z } from 'zod';
import { problemDocument } from '#contract/common.ts';
import {
  csvDownload,
  fileDownload,
  pathFields,
  redirection,
  sendsJson,
  takesStanding,
  xlsxDownload,
  xlsxType,
  zipDownload,
  type Endpoint,
} from '#contract/endpoint.ts';
import { sessionCookie } from './exchange.ts';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema: part }) {
      // Later releases add fields to responses, so a client must not be told that there are no others.
      if (part.additionalProperties === false) delete part.additionalProperties;
      if (part.format) delete part.pattern;
    },
  });
  return rest;
}

/** The OpenAPI 3.1 description of the endpoints, by the module that serves them. */
export function describeApi(
  version: string,
  groups: { name: string; endpoints: Endpoint[] }[],
): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const { name, endpoints } of groups) {
    for (const endpoint of endpoints) {
      (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = {
        tags: [name],
        ...describeOperation(endpoint),
      };
    }
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Trellis', version, license: { name: 'MIT', identifier: 'MIT' } },
    paths,
    components: {
      schemas: { Problem: jsonSchema(problemDocument, 'output') },
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: sessionCookie },
        csrf: { type: 'apiKey', in: 'header', name: 'X-CSRF-Token' },
        token: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

function securityOf(endpoint: Endpoint) {
  if (endpoint.access === 'public') return [];
  const isRead = endpoint.method === 'GET';
  return [
    isRead ? { session: [] } : { session: [], csrf: [] },
    ...(takesStanding(endpoint, 'token') ? [{ token: [isRead ? 'read' : 'write'] }] : []),
  ];
}

function describeSuccess({ output, status, isLive }: Endpoint) {
  if (output === redirection) return { 303: { description: 'See the Location header' } };
  if (output === zipDownload)
    return { 200: { description: 'Success', content: { 'application/zip': {} } } };
  if (output === xlsxDownload)
    return { 200: { description: 'Success', content: { [xlsxType]: {} } } };
  const content =
    output === csvDownload
      ? { 'text/csv': {} }
      : output === fileDownload
        ? { '*/*': {} }
        : {
            'application/json': { schema: jsonSchema(output, 'output') },
            ...(isLive && { 'text/event-stream': {} }),
          };
  return { [status ?? 200]: { description: 'Success', content } };
}

function describeOperation(endpoint: Endpoint) {
  const { properties = {}, required = [] } = jsonSchema(endpoint.input, 'input');
  const inPath = pathFields(endpoint);
  const isParameter = (name: string) => inPath.includes(name) || !sendsJson(endpoint);
  const fields = Object.entries(properties);
  const bodyFields = fields.filter(([name]) => !isParameter(name));

  const jsonBody = {
    type: 'object',
    properties: Object.fromEntries(bodyFields),
    required: required.filter((name) => !isParameter(name)),
  };
  const requestContent = endpoint.isUpload
    ? { 'application/octet-stream': {} }
    : bodyFields.length > 0 && { 'application/json': { schema: jsonBody } };

  return {
    operationId: endpoint.name,
    summary: endpoint.summary,
    security: securityOf(endpoint),
    'x-access': endpoint.access,
    'x-feature': endpoint.feature,
    parameters: fields
      .filter(([name]) => isParameter(name))
      .map(([name, schema]) => ({
        name,
        in: inPath.includes(name) ? 'path' : 'query',
        required: required.includes(name),
        schema,
      })),
    ...(requestContent && { requestBody: { required: true, content: requestContent } }),
    responses: {
      ...describeSuccess(endpoint),
      default: {
        description: 'An RFC 9457 problem document',
        content: {
          'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } },
        },
      },
    },
  };
}
