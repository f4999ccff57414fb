import { createOrganisation } from './create-organisation.ts';
import type { Installation } from './installation.ts';

/** Fills an empty installation. The sample's texts are loaded only now, since most installations never need them. */
export async function loadSampleOrganisation(installation: Installation): Promise<void> {
  const { fillSample, sampleOrganisation } = await import('../sample/fill-sample.ts');
  await createOrganisation(
    installation,
    { ...sampleOrganisation, isSample: true, mustBeFirst: true },
    fillSample,
  );
}
