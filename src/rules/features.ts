/** Parts of the product that an organisation can switch off, with their endpoints and pages. */
export const optionalFeatures = ['assignments', 'careerGrowth', 'groups'] as const;
export type OptionalFeature = (typeof optionalFeatures)[number];

export type Feature = OptionalFeature | 'core';
