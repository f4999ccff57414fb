/** A zone's name as people read it. */
export const zoneName = (zone: string) => zone.replace('Calcutta', 'Kolkata').replaceAll('_', ' ');
