import { z } from 'zod';
import { uploadSources, uploadTypes } from '#rules/media.ts';
import { instant, nothing, requiredText, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { kindList as kinds, mediaFile } from './media.ts';

/** What the file is for, such as `card` or `submission`. An image for the `library` loses its metadata. */
const objectType = z.string().regex(/^[\w-]{1,40}$/);
const uploadType = z.enum(uploadTypes);

/** The organisation's own limit is lower, and has its own message. */
const filename = text(2000).default('');

const sentSource = z.enum(['local', 'webcam', 'video', 'audio']).default('local');

/** The specification's fields, beside the file's own. */
const uploaded = mediaFile.extend({
  filename: z.string(),
  content_type: z.string(),
  mimetype: z.string(),
  signed_id: z.string(),
  key: z.string(),
  secure_url: z.string(),
  upload_source: z.string(),
});

export const getUploadRules = endpoint({
  name: 'getUploadRules',
  summary: 'What may be uploaded, and from where',
  method: 'GET',
  path: '/api/v1/upload-rules',
  passesPaywall: true,
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: z.object({
    allowedTypes: z.array(z.string()),
    maxBytes: z.int(),
    maxNameLength: z.int(),
    sources: z.array(z.enum(uploadSources)),
    hasStockKey: z.boolean(),
    /** The largest file that is scanned for malware. Null where there is no scanner. */
    scannedBytes: z.number().nullable(),
  }),
});

export const uploadFile = endpoint({
  name: 'uploadFile',
  summary: 'Upload a file, as the body or as the one file of a multipart form',
  method: 'POST',
  path: '/api/v2/lx_media_hub/direct_uploads/{objectType}/{uploadType}',
  access: 'signed-in',
  feature: 'core',
  isUpload: true,
  status: 201,
  input: z.object({ objectType, uploadType, filename, kinds, upload_source: sentSource }),
  output: uploaded,
});

export const signUpload = endpoint({
  name: 'signUpload',
  summary: 'Get an address to which one file can be sent by PUT, with no other credentials',
  method: 'GET',
  path: '/api/v2/lx_media_hub/signed_uploads',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ object_type: objectType, upload_type: uploadType, filename }),
  output: z.object({ key: z.string(), url: z.string(), expires_at: instant }),
});

export const putSignedUpload = endpoint({
  name: 'putSignedUpload',
  summary: 'Send a file to a signed address',
  method: 'PUT',
  path: '/api/v2/lx_media_hub/signed_uploads',
  access: 'public',
  feature: 'core',
  isUpload: true,
  input: z.object({ signature: requiredText(4000) }),
  output: uploaded,
});

export const fetchFile = endpoint({
  name: 'fetchFile',
  summary: 'Copy a file from an address, or from a shared link of a cloud drive',
  method: 'POST',
  path: '/api/v1/files',
  access: 'signed-in',
  feature: 'core',
  status: 201,
  input: z.object({
    url: requiredText(2000),
    objectType,
    uploadType: uploadType.default('file'),
    kinds,
  }),
  output: mediaFile,
});
