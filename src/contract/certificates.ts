import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { openTo } from '#rules/standing.ts';
import { certificateTerms } from './card-terms.ts';
import {
  colleague,
  day,
  id,
  idParam,
  named,
  nothing,
  pageOf,
  paging,
  requiredText,
  searching,
  text,
} from './common.ts';
import { csvDownload, endpoint, fileDownload } from './endpoint.ts';

const certificateStatus = z.enum(['valid', 'expired', 'revoked', 'replaced']);
export type CertificateStatus = z.output<typeof certificateStatus>;

/** What a list of completions shows of a certificate. */
export const certificateBrief = z.object({
  code: z.string(),
  status: certificateStatus,
  /** The last day on which it is valid. */
  expiresOn: day.nullable(),
});
export type CertificateBrief = z.output<typeof certificateBrief>;

/** All that is printed on it, and whether it still stands. Its days are those of `timeZone`. */
const printed = certificateBrief.extend({
  /** Null once it has been erased. */
  holder: z.string().nullable(),
  title: z.string(),
  organisation: z.string(),
  score: z.number().nullable(),
  creditMinutes: z.int(),
  timeZone: z.string(),
  completedOn: day,
  issuedOn: day,
  /** When it was revoked or replaced. */
  endedOn: day.nullable(),
});
export type PrintedCertificate = z.output<typeof printed>;

export const certificate = printed.extend({
  id,
  person: colleague,
  card: z.object({ id, slug: z.string(), cardType: z.enum(cardTypes) }),
  /** It is near its expiry, and has not been renewed. */
  isExpiring: z.boolean(),
  /** The holder has earned a later one for the same card. */
  isRenewed: z.boolean(),
  /** Why it was revoked, for its holder and for those who manage records. */
  reason: z.string().nullable(),
  /** `continue` is for a renewal that has begun, and `open` says that the caller may open the card. */
  actions: z.array(z.enum(['open', 'renew', 'continue', 'revoke', 'reissue'])),
});
export type Certificate = z.output<typeof certificate>;

const oneCertificate = z.object({ code: text(200) });
const oneCard = z.object({ id: idParam });
const reading = { method: 'GET', access: 'signed-in', feature: 'core' } as const;
const managing = { access: ['MANAGE_RECORDS'], feature: 'core' } as const;

export const verifyCertificate = endpoint({
  ...reading,
  name: 'verifyCertificate',
  summary: 'What a certificate says, and whether it stands, for anyone who has its code',
  path: '/api/v1/certificates/{code}/verification',
  access: 'public',
  input: oneCertificate,
  output: printed,
});

export const listCertificates = endpoint({
  ...reading,
  name: 'listCertificates',
  summary: 'One’s own certificates or a report’s, newest first, without those that were replaced',
  path: '/api/v1/certificates',
  standings: openTo.learnerProxy,
  input: z.object({ ...paging, personId: idParam.optional(), cardId: idParam.optional() }),
  output: pageOf(certificate),
});

export const getCardCertificate = endpoint({
  ...reading,
  name: 'getCardCertificate',
  summary: 'The certificate that a card offers, and the latest that one holds for it',
  path: '/api/v1/cards/{id}/certificate',
  standings: openTo.learnerProxy,
  input: oneCard,
  output: z.object({
    offered: certificateTerms.pick({ validMonths: true }).nullable(),
    held: certificate.nullable(),
  }),
});

export const downloadCertificate = endpoint({
  ...reading,
  name: 'downloadCertificate',
  summary: 'A certificate as PDF, for its holder, their managers and those who manage records',
  path: '/api/v1/certificates/{code}/pdf',
  standings: openTo.learnerProxy,
  input: oneCertificate,
  output: fileDownload,
});

export const renewCertificate = endpoint({
  ...reading,
  name: 'renewCertificate',
  summary: 'Start its card afresh, to earn a new certificate. The old one is kept',
  method: 'POST',
  path: '/api/v1/certificates/{code}/renewal',
  standings: openTo.inOwnName,
  input: oneCertificate,
  output: nothing,
});

/** `expiring` and `expired` leave out leavers' and those that were renewed. `renamed` are those whose holder now has another name. */
export const certificateStates = [
  'valid',
  'expiring',
  'expired',
  'revoked',
  'renewed',
  'replaced',
  'renamed',
] as const;
export type CertificateState = (typeof certificateStates)[number];

const filters = {
  q: searching.q,
  state: z.enum(certificateStates).optional(),
  cardId: idParam.optional(),
  sort: z.enum(['recent', 'expiry', 'name']).default('recent'),
};

export const listAllCertificates = endpoint({
  ...managing,
  name: 'listAllCertificates',
  summary: 'Everyone’s certificates. The search reads names, titles and codes',
  method: 'GET',
  path: '/api/v1/certificate-register',
  input: z.object({ ...paging, ...filters }),
  output: pageOf(certificate).extend({
    counts: z.object({ valid: z.int(), expiring: z.int(), expired: z.int(), revoked: z.int() }),
    /** Every card for which a certificate was issued. */
    cards: z.array(named),
  }),
});

export const exportCertificates = endpoint({
  ...managing,
  name: 'exportCertificates',
  summary: 'Everyone’s certificates as CSV',
  method: 'GET',
  path: '/api/v1/certificate-register/export',
  input: z.object(filters),
  output: csvDownload,
});

export const revokeCertificate = endpoint({
  ...managing,
  name: 'revokeCertificate',
  standings: openTo.inOwnName,
  summary: 'Revoke a certificate for good, and tell its holder why',
  method: 'POST',
  path: '/api/v1/certificates/{code}/revocation',
  input: oneCertificate.extend({ reason: requiredText(1000) }),
  output: nothing,
});

export const reissueCertificate = endpoint({
  ...managing,
  name: 'reissueCertificate',
  standings: openTo.inOwnName,
  summary: 'Replace a certificate with one in its holder’s present name',
  method: 'POST',
  path: '/api/v1/certificates/{code}/reissue',
  input: oneCertificate,
  output: z.object({ code: z.string() }),
});

const offering = { access: ['OFFER_CERTIFICATES'], feature: 'core' } as const;

export const previewCertificate = endpoint({
  ...offering,
  name: 'previewCertificate',
  summary: 'A specimen of a card’s certificate with these terms, as PDF, for its editors',
  method: 'GET',
  path: '/api/v1/cards/{id}/certificate/preview',
  input: oneCard.extend({
    ...certificateTerms.shape,
    validMonths: z.coerce
      .number<number>()
      .pipe(certificateTerms.shape.validMonths.unwrap().unwrap())
      .optional(),
  }),
  output: fileDownload,
});

export const countUncertified = endpoint({
  ...offering,
  name: 'countUncertified',
  summary: 'How many people have completed a card without getting a certificate',
  method: 'GET',
  path: '/api/v1/cards/{id}/certificate/uncertified',
  input: oneCard,
  output: z.object({
    count: z.int(),
    /** The published version offers a certificate, so it can be issued to them. */
    isOffered: z.boolean(),
  }),
});

export const certifyEarlierCompletions = endpoint({
  ...offering,
  name: 'certifyEarlierCompletions',
  summary: 'Issue a card’s certificate to those who completed it before it was offered',
  method: 'POST',
  path: '/api/v1/cards/{id}/certificate/uncertified',
  input: oneCard,
  output: z.object({ count: z.int() }),
});
