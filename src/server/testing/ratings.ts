import * as contract from '#contract/skill-assessments.ts';

export const inAWeek = ({ clock }) =>
  new Date(clock.now().getTime() + 7 * 86_400_000).toISOString().slice(0, 10);

export const ask = (org, person, raters, skillIds, more = {}) =>
  person.call(contract.askForRatings, {
    raterIds: raters.map(({ id }) => id),
    skillIds,
    dueDate: inAWeek(org),
    ...more,
  });

/** The request from this person that waits for the rater. */
export async function waitingFrom(person, rater) {
  const { items } = await rater.call(contract.listReceivedRequests, { status: 'pending' });
  return items.find((item) => item.person.id === person.id);
}

/** Answers with one level for every skill in the request. */
export async function rate(rater, person, level) {
  const { id, request } = await waitingFrom(person, rater);
  const ratings = request.skills.map((skill) => ({ skillId: skill.id, level }));
  await rater.call(contract.ratePeer, { id, ratings });
}

export const assessed = async (person, skillId) =>
  (await person.call(contract.getOwnAssessment)).skills.find(({ id }) => id === skillId);
