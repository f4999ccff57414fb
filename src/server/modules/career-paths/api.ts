export { countMoves } from './count-moves.ts';
export { setRoleLink } from './role-links.ts';
