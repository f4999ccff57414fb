export { invitePeople } from './invitations.ts';
