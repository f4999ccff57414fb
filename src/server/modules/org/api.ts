export {
  choicesSetting,
  colourSetting,
  flag,
  switchSetting,
  textSetting,
} from './define-setting.ts';
export { offeredLanguages, orgDateFormat, orgLanguage } from './languages.ts';
export {
  isFeatureEnabled,
  orgToday,
  productName,
  readSetting,
  registeredSettings,
} from './read-settings.ts';
export { isWhiteLabel, orgName, orgPrimaryColor, orgTimeZone } from './settings.ts';
export { updateSettings } from './update-settings.ts';
