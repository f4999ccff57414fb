import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const folder = process.env.TRELLIS_REFERENCE_DATA;

/** Tests on public data, which is not part of the project, skip themselves without it. */
export const hasReferenceData = Boolean(folder && existsSync(folder));

export const referenceFiles = {
  people: resolve(folder ?? '', 'people/employees.csv'),
  onet: resolve(folder ?? '', 'onet'),
  scormManifests: resolve(folder ?? '', 'scorm-manifests'),
  skillExtraction: resolve(folder ?? '', 'skill-extraction'),
  esco: ['esco-1.1.1-en.zip', 'esco-1.1.1-relations.zip'].map((name) =>
    resolve(folder ?? '', 'esco', name),
  ),
};
