import { uploadImportFile } from '#contract/files.ts';
import * as library from '#contract/media-library.ts';
import * as uploads from '#contract/media-uploads.ts';
import * as media from '#contract/media.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { findReadable } from './access.ts';
import { downloadDefaultImage, listDefaultImages } from './default-images.ts';
import { downloadFile } from './download-file.ts';
import { fetchFile } from './fetch-file.ts';
import { storeImportFile } from './import-files.ts';
import { listLibraryFiles, removeLibraryFile, saveLibraryFile } from './library.ts';
import { personalData } from './privacy.ts';
import { describeFile } from './read-files.ts';
import { removeExpiredFiles } from './remove-files.ts';
import { scanFile, scanWaitingFiles } from './scan-file.ts';
import { readUploadRules, settings } from './settings.ts';
import { putSignedUpload, signUpload } from './signed-upload.ts';
import { chooseStockPhoto, searchStockPhotos } from './stock-photos.ts';
import { uploadFile } from './upload-file.ts';

export const files: Module = {
  name: 'files',
  personalData,
  permissions: { MANAGE_MEDIA: 'curator' },
  settings,
  routes: [
    route(uploadImportFile, (ctx, { name }, { upload }) => storeImportFile(ctx, name, upload)),
    route(uploads.getUploadRules, readUploadRules),
    route(uploads.uploadFile, (ctx, input, { upload }) => uploadFile(ctx, input, upload)),
    route(uploads.signUpload, signUpload),
    route(uploads.putSignedUpload, (ctx, { signature }, { upload }) =>
      putSignedUpload(ctx, signature, upload),
    ),
    route(uploads.fetchFile, (ctx, input, exchange) => fetchFile(ctx, input, exchange.whenGone())),
    route(library.listLibraryFiles, listLibraryFiles),
    route(library.saveLibraryFile, saveLibraryFile),
    route(library.removeLibraryFile, (ctx, { id }) => removeLibraryFile(ctx, id)),
    route(library.searchStockPhotos, searchStockPhotos),
    route(library.chooseStockPhoto, (ctx, { downloadPath }) => chooseStockPhoto(ctx, downloadPath)),
    route(media.getFile, async (ctx, { id }) => describeFile(ctx, await findReadable(ctx, id))),
    route(media.downloadFile, downloadFile),
    route(media.listDefaultImages, listDefaultImages),
    route(media.downloadDefaultImage, (_, { number, width }) =>
      downloadDefaultImage(number, width),
    ),
  ],
  jobs: [removeExpiredFiles, scanFile, scanWaitingFiles],
};
