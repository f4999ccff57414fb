import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { sampleMediaFolder } from '../app/package-info.ts';

/** One of the sample's courses as a package: its own folder, with the scripts and styles that they share. */
export async function zipSampleCourse(name: string): Promise<Uint8Array> {
  const files: Zippable = {};
  for (const folder of [name, 'common'].map((each) => join(sampleMediaFolder, 'scorm', each)))
    for (const file of await readdir(folder)) files[file] = await readFile(join(folder, file));
  return zipSync(files);
}
