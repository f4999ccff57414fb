import * as classes from '#contract/classes.ts';
import * as rosters from '#contract/rosters.ts';
import type { CardKind } from '#modules/content/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { plainText } from '#platform/rich-text.ts';
import { addToClass, bookClass, leaveClass, removeFromClass } from './book-class.ts';
import { downloadClassCalendar } from './calendar-file.ts';
import { followChanges, tidyClasses } from './follow-changes.ts';
import { launchClass } from './launch-class.ts';
import { keepPlacesOfClasses, listClassLocations } from './locations.ts';
import { classBooking, classLine, classMarked } from './notices.ts';
import { personalData } from './privacy.ts';
import { getClass, listClasses, listMyClasses } from './read-classes.ts';
import { classReminder, classUnmarked, remindOfClasses } from './remind.ts';
import { exportRoster, listClassCandidates, listRoster } from './roster.ts';
import { cancelClass, scheduleClass, updateClass } from './schedule-class.ts';
import { markAttendance, markRemaining } from './take-attendance.ts';

const viltKind: CardKind = {
  type: 'vilt',
  async publish(_ctx, _id, { body }) {
    if (plainText(body) === '') throw invalidField('body', 'required');
  },
};

export const classroom: Module = {
  name: 'classroom',
  personalData,
  routes: [
    route(classes.listClasses, listClasses),
    route(classes.listMyClasses, listMyClasses),
    route(classes.getClass, getClass),
    route(classes.scheduleClass, scheduleClass),
    route(classes.updateClass, updateClass),
    route(classes.cancelClass, cancelClass),
    route(classes.listClassLocations, listClassLocations),
    route(classes.bookClass, bookClass),
    route(classes.leaveClass, leaveClass),
    route(classes.downloadClassCalendar, downloadClassCalendar),
    route(classes.launchClass, launchClass),
    route(rosters.listRoster, listRoster),
    route(rosters.exportRoster, exportRoster),
    route(rosters.listClassCandidates, listClassCandidates),
    route(rosters.addToClass, addToClass),
    route(rosters.removeFromClass, removeFromClass),
    route(rosters.markAttendance, markAttendance),
    route(rosters.markRemaining, markRemaining),
  ],
  cardKinds: [viltKind],
  notifications: [classBooking, classLine, classReminder, classMarked, classUnmarked],
  jobs: [tidyClasses, remindOfClasses],
  subscriptions: [...followChanges, keepPlacesOfClasses],
};
