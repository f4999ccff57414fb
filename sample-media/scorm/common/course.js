// Shows a page's sections one at a time. A section with `data-right` is a question, and the last one ends the lesson.
import { connect } from './lms.js';

const lms = connect(document.body.dataset.scorm);
const began = Date.now();
const form = document.querySelector('form');
const pages = [...form.querySelectorAll('section')];
const questions = pages.filter(({ dataset }) => dataset.right);
const [back, next, again] = ['back', 'next', 'again'].map((id) => document.getElementById(id));

let answers = JSON.parse(lms.get('suspend_data') || '{}');
let at = Number(lms.get(lms.bookmark) || 0);
let isFinished = false;

function finish(request) {
  if (!isFinished) lms.finish((Date.now() - began) / 1000, request);
  isFinished = true;
}

function end() {
  if (questions.length === 0) return lms.complete();
  const right = questions.filter(({ id, dataset }) => answers[id] === dataset.right);
  const score = Math.round((right.length * 100) / questions.length);
  const isPassed = score >= Number(document.body.dataset.passMark);
  document.querySelector('output').textContent =
    `You scored ${score}%. ${isPassed ? 'That is a pass.' : 'That is not a pass yet.'}`;
  again.hidden = isPassed;
  return lms.complete(score);
}

function show(page) {
  at = page;
  const isLast = at === pages.length - 1;
  for (const each of pages) each.hidden = each !== pages[at];
  for (const input of form.querySelectorAll('input')) input.required = pages[at].contains(input);
  back.hidden = at === 0 || Boolean(pages[at - 1].dataset.right);
  next.hidden = isLast && !document.body.dataset.continues;
  again.hidden = true;
  document.getElementById('place').textContent = `${at + 1} of ${pages.length}`;

  lms.set(lms.bookmark, at);
  lms.set('suspend_data', JSON.stringify(answers));
  if (lms.is2004) lms.set('progress_measure', (at / (pages.length - 1)).toFixed(2));
  if (isLast) end();
  lms.commit();
}

function record(question) {
  const { id, dataset } = question;
  const response = new FormData(form).get(id);
  const prefix = `interactions.${lms.get('interactions._count')}`;
  answers[id] = response;
  lms.set(`${prefix}.id`, id);
  lms.set(`${prefix}.type`, 'fill-in');
  if (lms.is2004) lms.set(`${prefix}.description`, question.querySelector('h1').textContent);
  lms.set(`${prefix}.correct_responses.0.pattern`, dataset.right);
  lms.set(`${prefix}.${lms.response}`, response);
  lms.set(`${prefix}.result`, response === dataset.right ? 'correct' : lms.wrong);
}

function turnTo(page) {
  show(page);
  pages[page].querySelector('h1').focus();
}

for (const heading of form.querySelectorAll('h1')) heading.tabIndex = -1;
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (pages[at].dataset.right) record(pages[at]);
  if (at < pages.length - 1) turnTo(at + 1);
  else finish('continue');
});
back.addEventListener('click', () => turnTo(at - 1));
again.addEventListener('click', () => {
  answers = {};
  form.reset();
  turnTo(pages.indexOf(questions[0]));
});
window.addEventListener('pagehide', () => finish());
show(at);
