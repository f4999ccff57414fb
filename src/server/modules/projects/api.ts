export { closeOutParticipant } from './close-out.ts';
export { createProject, setProjectStatus } from './save-project.ts';
