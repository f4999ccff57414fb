import { all, attribute, flag, one, textOf, toNumber, type Element } from './elements.ts';

// Turns IMS Simple Sequencing into the settings of scorm-again's activities, with the standard's defaults where the two differ.

const flags = (element: Element | undefined, defaults: Record<string, boolean>) =>
  Object.fromEntries(
    Object.entries(defaults).map(([name, otherwise]) => [name, flag(element, name, otherwise)]),
  );

const numberAt = (element: Element | undefined, name: string) => toNumber(attribute(element, name));

const isExtension = ({ namespace }: Element) => namespace.includes('adlseq');

/** An item's `sequencing`, with whatever it does not state taken from the collection that it names. */
export function sequencingOf(item: Element, collection: ReadonlyMap<string, Element>) {
  const own = one(item, 'sequencing');
  const shared = collection.get(attribute(own, 'IDRef') ?? '');
  if (!own || !shared) return own;
  const isStated = (part: Element) =>
    own.children.some(
      (other) => other.name === part.name && isExtension(other) === isExtension(part),
    );
  return {
    ...own,
    children: [...own.children, ...shared.children.filter((part) => !isStated(part))],
  };
}

const objectivesIn = (sequencing: Element | undefined, areExtensions: boolean) =>
  all(sequencing, 'objectives').find((element) => isExtension(element) === areExtensions);

export const objectiveIdsIn = (sequencing: Element | undefined) =>
  objectivesIn(sequencing, false)?.children.flatMap(
    (each) => attribute(each, 'objectiveID') ?? [],
  ) ?? [];

/** The scaled score, from -1 to 1, that passes an activity, if its score is what decides. */
export function passingScoreIn(sequencing: Element | undefined): number | undefined {
  const primary = one(objectivesIn(sequencing, false), 'primaryobjective');
  if (!flag(primary, 'satisfiedByMeasure', false)) return undefined;
  return toNumber(textOf(primary, 'minnormalizedmeasure')) ?? 1;
}

/** The progress, from 0 to 1, that completes an item. The 3rd edition gives it as text, and the 4th in attributes. */
export function completionThresholdOf(item: Element): number | undefined {
  const threshold = one(item, 'completionthreshold');
  if (flag(threshold, 'completedByMeasure', false))
    return numberAt(threshold, 'minProgressMeasure') ?? 1;
  return toNumber(textOf(threshold));
}

const mapped = {
  plain: ['SatisfiedStatus', 'NormalizedMeasure'],
  extended: ['RawScore', 'MinScore', 'MaxScore', 'CompletionStatus', 'ProgressMeasure'],
};

function mapOf(map: Element) {
  const own = isExtension(map) ? mapped.extended : mapped.plain;
  const uses = [...mapped.plain, ...mapped.extended].flatMap((name): [string, boolean][] => [
    [`read${name}`, own.includes(name) && flag(map, `read${name}`, true)],
    [`write${name}`, own.includes(name) && flag(map, `write${name}`, false)],
  ]);
  return { targetObjectiveID: attribute(map, 'targetObjectiveID'), ...Object.fromEntries(uses) };
}

function objectivesOf(sequencing: Element | undefined) {
  const extensions = all(objectivesIn(sequencing, true), 'objective');
  function describe(objective: Element) {
    const id = attribute(objective, 'objectiveID');
    const extension = extensions.find((other) => attribute(other, 'objectiveID') === id);
    return {
      // scorm-again ignores an objective with no id, and shows none with a blank id to the course.
      objectiveID: id ?? ' ',
      satisfiedByMeasure: flag(objective, 'satisfiedByMeasure', false),
      minNormalizedMeasure: toNumber(textOf(objective, 'minnormalizedmeasure')) ?? 1,
      mapInfo: [...all(objective, 'mapinfo'), ...all(extension, 'mapinfo')].map((map) =>
        mapOf(map),
      ),
    };
  }
  const objectives = objectivesIn(sequencing, false);
  return {
    primaryObjective: all(objectives, 'primaryobjective').map((each) => describe(each))[0],
    objectives: all(objectives, 'objective').map((each) => describe(each)),
  };
}

function conditionsIn(conditions: Element | undefined, usualCombination: 'all' | 'any') {
  return {
    conditionCombination: attribute(conditions, 'conditionCombination') ?? usualCombination,
    conditions: (conditions?.children ?? []).map((condition) => ({
      condition: attribute(condition, 'condition')?.replace('activityProgress', 'progress'),
      operator: attribute(condition, 'operator') === 'not' ? 'not' : undefined,
      referencedObjective: attribute(condition, 'referencedObjective'),
      parameters: { threshold: numberAt(condition, 'measureThreshold') ?? 0 },
    })),
  };
}

function rulesOf(sequencing: Element | undefined) {
  const rules = (kind: string) =>
    all(sequencing, 'sequencingrules', `${kind}conditionrule`).map((rule) => ({
      action: attribute(one(rule, 'ruleaction'), 'action'),
      ...conditionsIn(one(rule, 'ruleconditions'), 'all'),
    }));
  const rollUps = all(sequencing, 'rolluprules', 'rolluprule').map((rule) => ({
    action: attribute(one(rule, 'rollupaction'), 'action'),
    consideration: attribute(rule, 'childActivitySet') ?? 'all',
    minimumCount: numberAt(rule, 'minimumCount') ?? 0,
    minimumPercent: (numberAt(rule, 'minimumPercent') ?? 0) * 100,
    ...conditionsIn(one(rule, 'rollupconditions'), 'any'),
  }));
  const considerations = one(sequencing, 'rollupconsiderations');
  const required = ['Satisfied', 'NotSatisfied', 'Completed', 'Incomplete'].map(
    (name): [string, string] => [
      `requiredFor${name}`,
      attribute(considerations, `requiredFor${name}`) ?? 'always',
    ],
  );
  return {
    sequencingRules: {
      preConditionRules: rules('pre'),
      exitConditionRules: rules('exit'),
      postConditionRules: rules('post'),
    },
    rollupRules: { rules: rollUps },
    rollupConsiderations: {
      ...Object.fromEntries(required),
      ...flags(considerations, { measureSatisfactionIfActive: true }),
    },
  };
}

function controlsOf(sequencing: Element | undefined) {
  const rollUp = one(sequencing, 'rolluprules');
  const random = one(sequencing, 'randomizationcontrols');
  return {
    ...flags(one(sequencing, 'controlmode'), {
      choice: true,
      choiceExit: true,
      flow: false,
      forwardOnly: false,
      useCurrentAttemptObjectiveInfo: true,
      useCurrentAttemptProgressInfo: true,
    }),
    ...flags(one(sequencing, 'constrainedchoiceconsiderations'), {
      preventActivation: false,
      constrainChoice: false,
    }),
    ...flags(one(sequencing, 'deliverycontrols'), {
      tracked: true,
      completionSetByContent: false,
      objectiveSetByContent: false,
    }),
    ...flags(rollUp, { rollupObjectiveSatisfied: true, rollupProgressCompletion: true }),
    objectiveMeasureWeight: numberAt(rollUp, 'objectiveMeasureWeight') ?? 1,
    selectionTiming: attribute(random, 'selectionTiming') ?? 'never',
    selectCount: numberAt(random, 'selectCount') ?? null,
    randomizationTiming: attribute(random, 'randomizationTiming') ?? 'never',
    randomizeChildren: flag(random, 'reorderChildren', false),
  };
}

/** All of an activity but its id, its title and its children. */
export function activitySettings(item: Element, sequencing: Element | undefined) {
  const limits = one(sequencing, 'limitconditions');
  const threshold = completionThresholdOf(item);
  return {
    ...objectivesOf(sequencing),
    ...rulesOf(sequencing),
    sequencingControls: controlsOf(sequencing),
    // The standard takes a limit of 0 as none.
    attemptLimit: numberAt(limits, 'attemptLimit') || null,
    completionThreshold: {
      completedByMeasure: threshold !== undefined,
      minProgressMeasure: threshold ?? 1,
      progressWeight: numberAt(one(item, 'completionthreshold'), 'progressWeight') ?? 1,
    },
    hideLmsUi: all(item, 'presentation', 'navigationinterface', 'hidelmsui').map((hidden) =>
      textOf(hidden),
    ),
    sharedDataMaps: all(item, 'data', 'map').map((map) => ({
      targetID: attribute(map, 'targetID'),
      ...flags(map, { readSharedData: true, writeSharedData: true }),
    })),
  };
}
