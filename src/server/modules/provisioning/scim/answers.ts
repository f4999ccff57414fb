import type { Context } from '#platform/context.ts';
import type { ProtocolAnswer, ProtocolRoute } from '#platform/http/protocol-route.ts';
import { publicUrl } from '#platform/own-urls.ts';
import type { Problem } from '#platform/problem.ts';
import type { ProblemCode } from '#rules/problems.ts';

const basePath = '/scim/v2';

export const baseUrl = ({ services, org }: Context) =>
  publicUrl(services.config, org.host).origin + basePath;

export const answer = (body: object, status = 200, headers = {}): ProtocolAnswer => ({
  status,
  headers,
  type: 'application/scim+json; charset=utf-8',
  body: JSON.stringify(body),
});

export const listAnswer = (resources: object[], totalResults = resources.length, startIndex = 1) =>
  answer({
    schemas: ['urn:ietf:params:scim:api:messages:2.0:ListResponse'],
    totalResults,
    startIndex,
    itemsPerPage: resources.length,
    Resources: resources,
  });

const scimTypes: Partial<Record<ProblemCode, string>> = {
  badRequest: 'invalidSyntax',
  scimBodyInvalid: 'invalidSyntax',
  scimKeyForbidden: 'invalidSyntax',
  scimFilterInvalid: 'invalidFilter',
  scimFilterTooLarge: 'invalidFilter',
  scimFilterUnsupported: 'invalidFilter',
  scimPathInvalid: 'invalidPath',
  scimNoTarget: 'noTarget',
  scimUserNameTaken: 'uniqueness',
  scimEmailTaken: 'uniqueness',
  scimEmployeeIdTaken: 'uniqueness',
  scimGroupNameTaken: 'uniqueness',
};

function refuse({ code, status, message, errors: [fault] }: Problem): ProtocolAnswer {
  const error = {
    schemas: ['urn:ietf:params:scim:api:messages:2.0:Error'],
    status: String(status),
    scimType: scimTypes[code] ?? (status === 400 ? 'invalidValue' : undefined),
    detail: fault ? `${fault.field}: ${fault.message}` : message,
  };
  return answer(error, status, status === 401 ? { 'www-authenticate': 'Bearer' } : {});
}

export const scimRoute = (
  method: ProtocolRoute['method'],
  path: string,
  handle: ProtocolRoute['handle'],
): ProtocolRoute => ({
  method,
  path: `${basePath}${path}`,
  scope: 'scim',
  isForAnyAddress: true,
  handle,
  refuse,
});
