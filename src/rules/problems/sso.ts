/** Why a sign-in failed. The sign-in page gets only the code, so these texts have no parameters. */
const signInProblems = {
  ssoUnavailable: [404, 'This way of signing in is switched off, or no longer exists.'],
  ssoExpired: [400, 'This sign-in took too long, or has already been used. Please start again.'],
  ssoOtherBrowser: [
    400,
    'This sign-in was started in another browser, or cookies are blocked. Please start again.',
  ],
  samlRequestMissing: [400, 'This sign-in link is incomplete. Please start again.'],
  ssoDenied: [403, 'The provider did not sign you in. You may not have been given access there.'],
  ssoUnreachable: [502, 'Trellis could not reach the provider. Try again in a moment.'],
  ssoClientRefused: [502, 'The provider does not accept the client ID or secret that Trellis has.'],
  ssoAnswerInvalid: [
    400,
    'The provider’s answer could not be verified. It may be unsigned, or signed with a key that Trellis does not have.',
  ],
  ssoWrongIssuer: [400, 'The answer came from another provider than the one that was asked.'],
  ssoWrongAudience: [400, 'The provider’s answer is meant for another application or address.'],
  ssoClockOff: [
    400,
    'The provider’s answer is too old or not yet valid. The clock of one of the two servers may be wrong.',
  ],
  ssoNoIdentity: [400, 'The provider sent no e-mail address or employee id to know you by.'],
  ssoAddressUnverified: [403, 'The provider has not confirmed that this e-mail address is yours.'],
  ssoDomainNotAllowed: [403, 'Addresses at this domain cannot sign in with this provider.'],
  ssoNoAccount: [403, 'You have no account here yet. Ask your administrator for one.'],
  ssoAccountClosed: [403, 'Your account has been deactivated.'],
  ssoAmbiguous: [
    409,
    'Your e-mail address and your employee id belong to two different people here. Ask your administrator to correct this.',
  ],
  ssoLinkedToAnother: [
    409,
    'Your account is linked to another account at this provider. Ask your administrator to unlink it.',
  ],
  ssoNotAfresh: [
    403,
    'The provider did not ask you to sign in again, so this cannot count as your signature.',
  ],
  ssoOtherPerson: [403, 'You signed in at the provider as someone else. Use your own account.'],
  ssoNotApproved: [
    403,
    'This provider is not approved for an account with as much access as yours. Sign in another way, and approve it under Single sign-on.',
  ],
} as const;

/** Refusals of single sign-on, and of the calls that it makes to other servers. */
export const ssoProblems = {
  ...signInProblems,
  ssoLogoutInvalid: [400, 'The request to sign out could not be verified.'],
  providerNotConnected: [409, 'Enter the provider’s details first.'],
  providerHasNoAddress: [409, 'This provider’s metadata was not loaded from an address.'],
  providerIssuerChanged: [
    409,
    'The metadata at this address now describes another provider. To accept it, enter the provider’s details again.',
  ],
  metadataNotFetched: [422, '{{host}} answered with error {{status}}. Check the address.'],
  metadataNotXml: [422, 'The metadata is not valid XML: {{cause}}'],
  metadataNoProvider: [422, 'This is not the metadata of a SAML 2.0 identity provider.'],
  metadataManyProviders: [422, 'The metadata describes several providers. Use that of just one.'],
  metadataNoSignOn: [422, 'The metadata has no sign-on address for redirects or form posts.'],
  metadataNoCertificate: [422, 'The metadata has no signing certificate that can be read.'],
  discoveryInvalid: [422, 'This is not the address of an OpenID Connect provider.'],
  discoveryOtherIssuer: [422, 'The provider calls itself {{issuer}}. Use its exact address.'],

  outgoingBadAddress: [422, 'Trellis calls only web addresses, with no name or password in them.'],
  outgoingPrivate: [
    422,
    '{{host}} is on a private network. Whoever runs this server can allow it with OUTGOING_ALLOWED_RANGES.',
  ],
  outgoingNotHttps: [422, 'Use an https:// address for {{host}}.'],
  outgoingTooManyRedirects: [422, '{{host}} redirects too many times.'],
  outgoingTooLarge: [422, 'The answer from {{host}} is larger than the limit of {{limit}} MB.'],
  outgoingTimedOut: [422, '{{host}} did not answer in time.'],
  outgoingFailed: [422, '{{host}} could not be reached ({{cause}}).'],
} as const;
