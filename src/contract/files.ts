import { z } from 'zod';
import { id, requiredText } from './common.ts';
import { endpoint } from './endpoint.ts';

export const uploadImportFile = endpoint({
  name: 'uploadImportFile',
  summary: 'Upload a people, taxonomy or catalogue file. It is kept for seven days',
  method: 'POST',
  path: '/api/v1/import-files',
  access: ['MANAGE_PEOPLE', 'MANAGE_CAREER_GROWTH', 'MANAGE_COURSE_SOURCES', 'MANAGE_RECORDS'],
  feature: 'core',
  isUpload: true,
  status: 201,
  input: z.object({ name: requiredText(255) }),
  output: z.object({ id, name: z.string(), size: z.int() }),
});
