export const classPhases = ['upcoming', 'running', 'ended', 'cancelled'] as const;
export type ClassPhase = (typeof classPhases)[number];

/** `passed_over` was next in line, and could not be given the seat. */
export const seatStates = ['booked', 'waiting', 'passed_over'] as const;
export type SeatState = (typeof seatStates)[number];

export const attendances = ['attended', 'no_show'] as const;
export type Attendance = (typeof attendances)[number];

/** Why someone cannot have a seat. `gate` is a prerequisite, or an approval to enrol. */
export const obstacles = ['inactive', 'audience', 'finished', 'gate', 'teaching', 'clash'] as const;
export type Obstacle = (typeof obstacles)[number];
