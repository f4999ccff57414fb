import type { Scorm2004API } from 'scorm-again';
import type { ScormCourse } from '#contract/scorm-course.ts';
import { asPercent, isDone, noMark, rollUp, type Mark } from '#rules/scorm/results.ts';
import { isOver, valuesToRestore } from './data-model.ts';
import { load2004, type Settings } from './engines.ts';
import { playableIn, type Order, type Request, type Step } from './order.ts';
import type { Item, Snapshot } from './snapshot.ts';

type Sequencing = NonNullable<Settings['sequencing']>;
type Service = NonNullable<ReturnType<Scorm2004API['getSequencingService']>>;
type Activity = NonNullable<ReturnType<Service['getSequencingState']>['rootActivity']>;

const choicesTried = 20;

const bearsOnSequencing = /^cmi\.(\w+_status|score|progress_measure|objectives)|^adl\.data/;

const claimsSuccess = ({ mark, values }: Item) =>
  mark.success === 'passed' || mark.score !== null || Object.values(values).includes('passed');

function activitiesUnder(activity: Activity | null): Activity[] {
  return activity
    ? [activity, ...activity.children.flatMap((child) => activitiesUnder(child))]
    : [];
}

/**
 * SCORM 2004 sequencing, by scorm-again. Every question is put to a new sequencer that is built from the stored state and the open
 * item's values. So a request can be tried before it is made, and resuming after a crash is no different from carrying on.
 */
export async function sequencedOrder({ items }: ScormCourse, tree: string): Promise<Order> {
  const newApi = await load2004();
  // oxlint-disable-next-line typescript/no-unsafe-assignment
  const activityTree: Sequencing['activityTree'] = JSON.parse(tree);
  const indexById = new Map(items.map(({ id }, index) => [id, index]));
  const playable = playableIn({ items });

  function build({ sequencing }: Snapshot) {
    const heard: { delivered?: string; isEnd?: boolean } = {};
    const api = newApi({
      sequencing: {
        activityTree,
        logLevel: 'error',
        eventListeners: {
          onActivityDelivery: ({ id }) => void (heard.delivered = id),
          onSequencingSessionEnd: () => void (heard.isEnd = true),
        },
      },
    });
    if (sequencing) api.deserializeSequencingState(sequencing);
    const service = api.getSequencingService();
    if (!service) throw new Error('The course’s sequencing rules cannot be read.');
    if (sequencing) api.reset();
    return { api, service, heard, open: service.getSequencingState().currentActivity };
  }

  /** A sequencer that has heard all that the open item has said. */
  function informed(snapshot: Snapshot) {
    const built = build(snapshot);
    const { api, open } = built;
    const item = open?.isActive ? snapshot.items[indexById.get(open.id) ?? -1] : undefined;
    if (item?.hasConnected) {
      api.Initialize('');
      for (const [element, value] of valuesToRestore(item))
        if (bearsOnSequencing.test(element)) api.SetValue(element, value);
    }
    return { ...built, item };
  }

  function ask(snapshot: Snapshot, request: string, target?: number) {
    const { api, service, heard, item, open } = informed(snapshot);
    const exit = item?.values['cmi.exit']?.replace('logout', 'suspend');
    const process = (name: string) =>
      service.processNavigationRequest(name, items[target ?? -1]?.id, exit);
    let isValid = process(request);
    // The standard ends the open item before it asks whether the chosen one is disabled, and scorm-again asks first.
    if (!isValid && request === 'choice' && open?.isActive && open.sequencingControls.choiceExit)
      isValid = process('exit') && !heard.delivered && !heard.isEnd && process(request);
    return { api, service, isValid, ...heard };
  }

  function stepOf({
    api,
    service,
    isValid,
    delivered,
    isEnd,
  }: ReturnType<typeof ask>): Step | undefined {
    if (!isValid) return undefined;
    const { currentActivity } = service.getSequencingState();
    return {
      isEnd,
      index: indexById.get(delivered ?? '') ?? null,
      isFresh: currentActivity?.deliveryWasResumed !== true,
      sequencing: api.serializeSequencingState(),
    };
  }

  function follow(snapshot: Snapshot, request: Request) {
    const target = 'index' in request ? request.index : undefined;
    const step = stepOf(ask(snapshot, request.to, target));
    if (step || request.to !== 'choice') return step;
    // A cluster may publish its objective only as the learner flows out of it. What is next can then be chosen too.
    const next = stepOf(ask(snapshot, 'continue'));
    return next?.index === target ? next : undefined;
  }

  /** The first of these requests that opens an item. */
  function firstDelivery(snapshot: Snapshot, requests: [request: string, target?: number][]) {
    for (const [request, target] of requests) {
      const step = stepOf(ask(snapshot, request, target));
      if (step && step.index !== null) return step;
    }
    return undefined;
  }

  /** The sequencer's rules complete whatever is left without a word, so they count only once the course itself has said something. */
  function outcomeOf(root: Activity | null, snapshot: Snapshot): Mark {
    const states = playable.flatMap((index) => snapshot.items[index] ?? []);
    const done = states.filter(({ mark }) => isDone(mark)).length;
    const hasSpoken = done > 0 || states.some((state) => claimsSuccess(state));
    if (!root || !hasSpoken)
      return { ...noMark, completion: states.length > 0 ? 'incomplete' : 'unknown' };

    const measure = root.objectiveMeasureStatus ? asPercent(root.objectiveNormalizedMeasure) : null;
    const isCompleted = root.completionStatus === 'completed';
    const isPassed = root.objectiveSatisfiedStatus && states.some((state) => claimsSuccess(state));
    const hasFailure = states.some(({ mark }) => mark.success === 'failed' || mark.score !== null);
    const isFailed =
      !root.objectiveSatisfiedStatus && root.successStatus === 'failed' && hasFailure;
    return {
      completion: isCompleted ? 'completed' : 'incomplete',
      success: isPassed ? 'passed' : isFailed ? 'failed' : 'unknown',
      // scorm-again gives 0 where every item has a weight of 0, and the standard gives no score.
      score: measure === 0 ? rollUp(states.map(({ mark }) => mark)).score : measure,
      percent: isCompleted ? 100 : asPercent(done / playable.length),
    };
  }

  return {
    follow,
    newEngine: (snapshot) => build(snapshot).api,

    begin(snapshot) {
      const { open, item } = informed(snapshot);
      const index = open?.isActive ? indexById.get(open.id) : undefined;
      const kept = { sequencing: snapshot.sequencing, isFresh: false };
      if (index !== undefined && !(item && isOver('2004', item))) return { ...kept, index };

      const isFailed = item?.mark.success === 'failed';
      const choices = playable.slice(0, 50).map((target): [string, number] => ['choice', target]);
      const again: [string, number][] = index === undefined ? [] : [['choice', index]];
      const requests: [string, number?][] = open
        ? [...(isFailed ? again : []), ['continue'], ...again, ...choices]
        : [['start'], ...choices];
      return firstDelivery(snapshot, requests) ?? { ...kept, index: null };
    },

    survey(snapshot) {
      const { service, item, open } = informed(snapshot);
      const hidden = open
        ? (service.getOverallSequencingProcess()?.getEffectiveHideLmsUi(open) ?? [])
        : [];
      // Suspending is the one request that takes in an item's values, and does not judge it to be over.
      const isOpen = open?.isActive === true;
      if (isOpen) service.processNavigationRequest('suspendAll');
      const left = isOpen ? ask(snapshot, 'exit') : build(snapshot);
      const isSilent =
        item?.hasEnded === true || !items[indexById.get(open?.id ?? '') ?? -1]?.isSco;
      const { rootActivity, currentActivity } = left.service.getSequencingState();
      const hasStayed =
        currentActivity !== null && currentActivity.id === open?.id && !currentActivity.isActive;

      const activities = new Map(activitiesUnder(rootActivity).map((each) => [each.id, each]));
      const leads = {
        previous: firstDelivery(snapshot, [['previous']]),
        continue: firstDelivery(snapshot, [['continue']]),
      };
      const stateOf = (to: 'previous' | 'continue') =>
        hidden.includes(to) ? 'hidden' : leads[to] ? 'open' : 'closed';
      // Trying each choice is exact, and takes too long in a large course. The sequencer's forecast needs the learner to be somewhere.
      const mayChoose = (id: string, index: number) =>
        playable.length <= choicesTried
          ? firstDelivery(snapshot, [['choice', index]])?.index === index
          : !hasStayed ||
            left.service.getOverallSequencingProcess()?.predictChoiceEnabled(id) === true;
      return {
        outcome: outcomeOf(
          isSilent && hasStayed ? rootActivity : service.getSequencingState().rootActivity,
          snapshot,
        ),
        previous: stateOf('previous'),
        continue: stateOf('continue'),
        items: items.map(({ id, launch, isVisible }, index) => ({
          mayChoose:
            launch !== null &&
            ((stateOf('continue') === 'open' && leads.continue?.index === index) ||
              mayChoose(id, index)),
          isHidden:
            !isVisible ||
            activities.get(id)?.isAvailable !== true ||
            isHiddenByRule(activities.get(id)),
        })),
      };
    },
  };
}

function isHiddenByRule(activity: Activity | null | undefined): boolean {
  if (!activity) return false;
  const hides = activity.sequencingRules.preConditionRules.some(
    (rule) => ['hiddenFromChoice'].includes(rule.action) && rule.evaluate(activity),
  );
  return hides || isHiddenByRule(activity.parent);
}
