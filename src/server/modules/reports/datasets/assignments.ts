import { sql } from 'kysely';
import {
  highestPriority,
  isLeading,
  isOnRecord,
  isShownToActor,
  stateAt,
} from '#modules/assignments/api.ts';
import { can } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import {
  isAdministered,
  isAnalyst,
  isInOwnGroup,
  isInTeam,
  findPeopleWho,
  isOwnPerson,
} from '../policy.ts';
import { cardFields, flagOf, type SourceOf } from './field.ts';
import { isAnalysedWithCard } from './learning.ts';

/** One row for each obligation and cycle, as on the manager's dashboard. A group's leader has a row for each duty that they gave. */
export const assignmentsSource: SourceOf<'assignments'> = async (ctx) => {
  // The enrolment is looked up only where the state depends on it.
  const state = sql`case when duty.status <> 'open' then duty.status else (
    select ${stateAt(ctx.clock.now())} from (select) as once left join enrolments enrolment
      on enrolment.person_id = duty.person_id and enrolment.card_id = duty.card_id and enrolment.is_current
  ) end`;
  const seesAll = can(ctx, 'MANAGE_ASSIGNMENTS');
  const isInCharge = seesAll
    ? sql`true`
    : sql`(${isInTeam(ctx, 'duty.personId')} or ${isAdministered(ctx, 'MANAGE_ASSIGNMENTS', 'duty.personId')}
        or ${isAnalysedWithCard(ctx, 'duty.personId')})`;
  const isFollowed = sql`(assignment.assigned_by = ${ctx.actor.id} and ${isInOwnGroup(ctx, 'duty.personId')})`;
  const mayConcern = sql`${isOwnPerson(ctx)} or ${isAdministered(ctx, 'MANAGE_ASSIGNMENTS', 'person.id')}`;
  const isNear =
    seesAll || isAnalyst(ctx) || isAnyOf('duty.personId', await findPeopleWho(ctx, mayConcern));

  return {
    from: sql`duties duty
      join cards card on card.id = duty.card_id and ${isOnRecord}
      left join assignments assignment on assignment.id = duty.assignment_id
      left join people assigner on assigner.id = assignment.assigned_by`,
    isVisible: seesAll
      ? isLeading
      : sql`${isNear} and case when ${isInCharge} then ${isLeading} and ${await isShownToActor(ctx)} else ${isFollowed} end`,
    personColumn: 'duty.personId',
    fields: {
      ...cardFields,
      assignmentState: { value: state },
      priority: {
        value: sql`case when assignment.priority <> 'mandatory' and ${isInCharge} then ${highestPriority} else assignment.priority end`,
      },
      dueDate: { value: sql`duty.due_date` },
      assignedOn: { value: sql`duty.created_at`, isMoment: true },
      assignedBy: { value: sql`assigner.name`, id: sql`assignment.assigned_by` },
      completedOn: {
        value: sql`(select completed_at from standing_completions where id = duty.completion_id)`,
        isMoment: true,
      },
      // Someone who was let off counts neither for a rate nor against it.
      isCompleted: flagOf(
        sql`case when duty.status not in ('excused', 'exempt') then duty.status = 'completed' end`,
      ),
      isOverdue: flagOf(
        sql`case when duty.status not in ('excused', 'exempt') then ${state} = 'overdue' end`,
      ),
      cycle: { value: sql`duty.cycle` },
      isLatestCycle: flagOf(sql`duty.is_latest`),
    },
    order: [sql`duty.id`],
    isOrderDescending: true,
  };
};
