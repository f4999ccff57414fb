export { importPackage, unpackPackage } from './import-package.ts';
export { launchScorm } from './launch.ts';
export { checkPackage, refusalIn } from './package/check.ts';
export { saveAttempt } from './save-attempt.ts';
