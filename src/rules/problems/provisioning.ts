/** Refusals of API tokens and SCIM. */
export const provisioningProblems = {
  tokenInvalid: [401, 'The API token is unknown, has expired or has been revoked.'],
  tokenLacksScope: [403, 'This needs an API token with the scope “{{scope}}”.'],
  tokenOwnerUnfit: [409, 'Only someone who may manage API tokens can own one.'],

  scimPeopleForbidden: [403, 'The token’s owner does not have permission to manage people.'],
  scimGroupsForbidden: [403, 'The token’s owner does not have permission to manage groups.'],
  scimReadOnly: [405, 'This can only be read.'],
  scimBodyInvalid: [400, 'The body of the request must be a JSON object.'],
  scimKeyForbidden: [400, 'An attribute cannot be called “{{name}}”.'],
  scimFilterInvalid: [400, 'The filter could not be read from character {{position}} on.'],
  scimFilterTooLarge: [400, 'The filter is too long, or has too many brackets.'],
  scimFilterUnsupported: [400, 'Trellis cannot filter by “{{attribute}}” in this way.'],
  scimPathInvalid: [400, 'Trellis has no attribute “{{path}}”. Take it out of the mapping.'],
  scimNoTarget: [400, 'An operation does not say which value it should change.'],
  scimUserNameTaken: [409, 'There is already someone with the user name {{value}}.'],
  scimEmailTaken: [409, 'The address {{value}} belongs to another person in Trellis.'],
  scimEmployeeIdTaken: [409, 'The employee id {{value}} belongs to another person in Trellis.'],
  scimGroupNameTaken: [409, 'There is already a provisioned group called “{{value}}”.'],
  scimMemberUnknown: [400, 'The member “{{value}}” is not a user in Trellis.'],
} as const;
