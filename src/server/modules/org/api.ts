export { isFeatureEnabled, orgToday, readSetting } from './read-settings.ts';
export { orgLanguage, orgName, orgPrimaryColor, orgTimeZone } from './settings.ts';
export { updateSettings } from './update-settings.ts';
